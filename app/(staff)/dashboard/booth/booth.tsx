"use client";

import { Gift } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Ticket } from "@/lib/kiosks/booth";
import { TextField } from "@/lib/ui/staff/fields";
import { Card, Notice } from "@/lib/ui/staff/surfaces";
import { Table } from "@/lib/ui/staff/table";
import { ActionButton, Loaded } from "../../form";
import { LIVE, useRead } from "../../use-action";
import { dateTime } from "../format";
import { PageFrame } from "../page-frame";
import { markHandedOver } from "../players/actions";
import { readPlays, readTickets, replay } from "./actions";
import { Kiosks } from "./kiosks";

const TICKET_LENGTH = 8;

function TicketCard({
  ticket: { id, title, guest, campaign, status, handedOverAt, code },
}: {
  ticket: Ticket;
}): ReactNode {
  const [justNow, setJustNow] = useState(false);
  return (
    <div className="flex flex-col gap-3">
      <p>
        <strong className="block text-2xl">{title}</strong> For {guest}, from {campaign}
      </p>
      {justNow ? (
        <Notice tone="good">
          Give them the prize now.{" "}
          {code && (
            <>
              Its code is <code className="text-base font-bold">{code}</code>.
            </>
          )}
        </Notice>
      ) : handedOverAt ? (
        <Notice tone="bad">Already handed over, on {dateTime(handedOverAt)}.</Notice>
      ) : status === "open" || status === "accepted" ? (
        <ActionButton
          look="primary"
          icon={Gift}
          className="min-h-12 text-base"
          action={markHandedOver}
          input={id}
          onDone={() => setJustNow(true)}
        >
          Hand it over
        </ActionButton>
      ) : (
        <Notice tone="bad">This ticket is no longer valid.</Notice>
      )}
    </div>
  );
}

function TicketLookup({ code }: { code: string }): ReactNode {
  return (
    <Loaded query={useRead("tickets", readTickets, code)}>
      {(tickets) =>
        tickets.length > 0 ? (
          tickets.map((ticket) => <TicketCard key={ticket.id} ticket={ticket} />)
        ) : (
          <Notice tone="bad">There is no such ticket.</Notice>
        )
      }
    </Loaded>
  );
}

export function Booth({ scanned }: { scanned: string }): ReactNode {
  const [code = "", setCode] = useState<string | undefined>(scanned);
  return (
    <PageFrame
      title="Booth"
      description="Hand over prizes, grant replays, and pair the stand's devices."
    >
      <Card title="Hand over a prize">
        <TextField
          label="Ticket"
          monospace
          autoComplete="off"
          hint="Scan the guest's QR code with your phone's camera, or type the eight characters beside it."
          field={{ path: "ticket", value: code, set: setCode }}
        />
        {code.trim().length >= TICKET_LENGTH && <TicketLookup key={code} code={code} />}
      </Card>
      <Kiosks />
      <Card
        title="Latest plays"
        description="A replay strikes a play out, so that its guest can start again with the same address."
      >
        <Loaded query={useRead("plays", readPlays, null, LIVE)}>
          {(plays) =>
            plays.length > 0 && (
              <Table
                label="Latest plays"
                rows={plays}
                keyOf={({ id }) => id}
                columns={[
                  { heading: "Guest", cell: ({ guest }) => guest },
                  { heading: "Started", cell: ({ createdAt }) => dateTime(createdAt) },
                  {
                    heading: "Score",
                    alignEnd: true,
                    cell: ({ status, score }) => (status === "playing" ? "Playing" : score),
                  },
                  {
                    heading: "",
                    alignEnd: true,
                    cell: ({ id }) => (
                      <ActionButton action={replay} input={id}>
                        Grant a replay
                      </ActionButton>
                    ),
                  },
                ]}
              />
            )
          }
        </Loaded>
      </Card>
    </PageFrame>
  );
}
