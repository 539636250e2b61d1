import { Send } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/lib/ui/staff/button";
import { Dialog } from "@/lib/ui/staff/dialog";
import { Badge, Empty } from "@/lib/ui/staff/surfaces";
import { Table } from "@/lib/ui/staff/table";
import { ActionButton, Loaded } from "../../form";
import { LIVE, useRead } from "../../use-action";
import { dateTime } from "../format";
import { useCursors } from "../use-cursors";
import { readDeliveries, resend } from "./actions";

export function DeliveryBadge({ status }: { status: string }): ReactNode {
  if (status === "delivered") return <Badge tone="good">Delivered</Badge>;
  return status === "failed" ? (
    <Badge tone="bad">Failed</Badge>
  ) : (
    <Badge tone="warning">Waiting</Badge>
  );
}

export function SendAgain({ id }: { id: string }): ReactNode {
  return (
    <ActionButton action={resend} input={id}>
      Send again
    </ActionButton>
  );
}

export function Deliveries({ webhook }: { webhook: string }): ReactNode {
  const { cursor, pager } = useCursors<number>(webhook);
  const [body, setBody] = useState<string>();
  return (
    <Loaded query={useRead("deliveries", readDeliveries, { key: webhook, before: cursor }, LIVE)}>
      {({ rows, next }) =>
        rows.length === 0 ? (
          <Empty icon={Send} title="Nothing has been sent yet">
            Each event appears here with the reply that it got.
          </Empty>
        ) : (
          <>
            <Table
              label="Deliveries"
              rows={rows}
              keyOf={({ id }) => id}
              columns={[
                { heading: "Event", cell: ({ event }) => <code>{event}</code> },
                { heading: "At", cell: ({ createdAt }) => dateTime(createdAt) },
                { heading: "Status", cell: ({ status }) => <DeliveryBadge status={status} /> },
                { heading: "Tries", alignEnd: true, cell: ({ tries }) => tries },
                { heading: "Last reply", cell: ({ lastOutcome }) => lastOutcome },
                {
                  heading: "",
                  alignEnd: true,
                  cell: (row) => (
                    <>
                      <Button look="quiet" onClick={() => setBody(row.body)}>
                        Body
                      </Button>{" "}
                      <SendAgain id={row.id} />
                    </>
                  ),
                },
              ]}
            />
            {pager(next)}
            {body && (
              <Dialog title="Body" onClose={() => setBody(undefined)}>
                <pre className="rounded-lg bg-canvas p-3 whitespace-pre-wrap">
                  {JSON.stringify(JSON.parse(body), null, 2)}
                </pre>
              </Dialog>
            )}
          </>
        )
      }
    </Loaded>
  );
}
