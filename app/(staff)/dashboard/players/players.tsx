"use client";

import { capitalize } from "es-toolkit";
import { Users } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useDeferredValue, useState } from "react";
import { TextField } from "@/lib/ui/staff/fields";
import { Empty } from "@/lib/ui/staff/surfaces";
import { Table } from "@/lib/ui/staff/table";
import { Loaded } from "../../form";
import { useRead } from "../../use-action";
import { count, dateTime } from "../format";
import { LINK, PageFrame } from "../page-frame";
import { useCursors } from "../use-cursors";
import { readPlayers } from "./actions";

export function Players(): ReactNode {
  const [typed, setTyped] = useState<string>();
  const search = useDeferredValue(typed);
  const { cursor, pager } = useCursors<number>(search);
  return (
    <PageFrame
      title="Players"
      description="Open one to see what they played, what they won, and why."
      actions={
        <TextField
          label="Search players"
          hideLabel
          type="search"
          optional
          placeholder="ID, email or nickname"
          field={{ path: "search", value: typed, set: setTyped }}
        />
      }
    >
      <Loaded query={useRead("players", readPlayers, { search, before: cursor })}>
        {({ rows, next }) =>
          rows.length === 0 ? (
            <Empty icon={Users} title={search ? "Nobody matches" : "No players yet"}>
              Players appear here when they first join a campaign.
            </Empty>
          ) : (
            <>
              <Table
                label="Players"
                rows={rows}
                keyOf={({ id }) => id}
                columns={[
                  {
                    heading: "Customer ID",
                    cell: ({ id, customerId }) => (
                      <Link prefetch={false} href={`/dashboard/players/${id}`} className={LINK}>
                        {customerId}
                      </Link>
                    ),
                  },
                  { heading: "Nickname", cell: ({ name }) => name },
                  { heading: "Kind", cell: ({ kind }) => capitalize(kind) },
                  { heading: "Points", alignEnd: true, cell: ({ points }) => count(points) },
                  { heading: "First seen", cell: ({ createdAt }) => dateTime(createdAt) },
                ]}
              />
              {pager(next)}
            </>
          )
        }
      </Loaded>
    </PageFrame>
  );
}
