import { capitalize } from "es-toolkit";
import type { ReactNode } from "react";
import type { Insights } from "@/lib/insights/shape";
import { Card } from "@/lib/ui/staff/surfaces";
import { Table } from "@/lib/ui/staff/table";
import { count, percent } from "../../../format";

const STAGES = ["opened", "started", "finished", "won", "accepted"] as const;

export function Funnel({ funnel }: Pick<Insights, "funnel">): ReactNode {
  const stages = STAGES.flatMap((name) =>
    funnel[name] === undefined ? [] : { name, players: funnel[name] },
  );
  const most = Math.max(1, ...stages.map(({ players }) => players));
  return (
    <Card
      title="Funnel"
      description="A visitor counts once a day, and a player once in each round."
    >
      <ol aria-label="Funnel" className="grid auto-cols-fr gap-3 @xl:grid-flow-col">
        {stages.map(({ name, players }, index) => {
          const before = stages[index - 1];
          return (
            <li
              key={name}
              className="grid content-start gap-1 @max-xl:grid-cols-[1fr_auto] @max-xl:items-baseline"
            >
              <span className="font-semibold text-muted">{capitalize(name)}</span>{" "}
              <strong className="text-xl font-extrabold tabular-nums @xl:text-3xl">
                {count(players)}
              </strong>{" "}
              <span className="col-span-full flex h-2.5 items-end overflow-hidden rounded-lg bg-brand-soft @xl:h-24">
                <span
                  className="h-full w-(--share) rounded-lg bg-brand @xl:h-(--share) @xl:w-full"
                  style={{ ["--share" as string]: `${(100 * players) / most}%` }}
                />
              </span>
              {before && before.players >= Math.max(1, players) && (
                <span className="col-span-full text-xs text-muted">
                  {percent(players, before.players)} of those who {before.name}
                </span>
              )}
            </li>
          );
        })}
      </ol>
    </Card>
  );
}

interface BreakdownProps {
  title: string;
  description?: string;
  heading: string;
  /** What a row without a name is called. */
  unnamed: string;
  rows: Insights["sources"];
}

export function Breakdown({
  title,
  description,
  heading,
  unnamed,
  rows,
}: BreakdownProps): ReactNode {
  return (
    <Card title={title} description={description}>
      <Table
        label={title}
        rows={rows}
        keyOf={({ name }) => name}
        columns={[
          { heading, cell: ({ name }) => name || <span className="text-muted">{unnamed}</span> },
          ...STAGES.map(
            (stage) =>
              rows.some((row) => row[stage] !== undefined) && {
                heading: capitalize(stage),
                alignEnd: true,
                cell: (row: (typeof rows)[number]) => count(row[stage]!),
              },
          ),
        ]}
      />
    </Card>
  );
}
