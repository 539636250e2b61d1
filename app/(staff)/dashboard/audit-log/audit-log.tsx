"use client";

import { ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { Empty } from "@/lib/ui/staff/surfaces";
import { Table } from "@/lib/ui/staff/table";
import { Loaded } from "../../form";
import { useRead } from "../../use-action";
import { dateTime } from "../format";
import { PageFrame } from "../page-frame";
import { useCursors } from "../use-cursors";
import { readLog } from "./actions";

export function AuditLog(): ReactNode {
  const { cursor, pager } = useCursors<number>();
  return (
    <PageFrame title="Audit log" description="Who changed or exported what, newest first.">
      <Loaded query={useRead("audit log", readLog, { before: cursor })}>
        {({ rows, next }) => (
          <>
            {rows.length === 0 ? (
              <Empty icon={ScrollText} title="No entries">
                Every change by a member or an API key appears here.
              </Empty>
            ) : (
              <Table
                label="Audit log"
                rows={rows}
                keyOf={({ id }) => id}
                columns={[
                  {
                    heading: "What",
                    cell: ({ action, subject }) => (
                      <span title={subject}>
                        {action} <strong>{subject}</strong>
                      </span>
                    ),
                  },
                  { heading: "Who", cell: ({ actor }) => actor },
                  { heading: "When", cell: ({ createdAt }) => dateTime(createdAt) },
                ]}
              />
            )}
            {pager(next)}
          </>
        )}
      </Loaded>
    </PageFrame>
  );
}
