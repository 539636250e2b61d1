"use client";

import { Activity } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useDeferredValue, useState } from "react";
import type { ActivityFilter } from "@/lib/activity/filter";
import type { ActivityPage, ActivityRow } from "@/lib/activity/list";
import { SelectField, TextField } from "@/lib/ui/staff/fields";
import { lens } from "@/lib/ui/staff/lens";
import { Badge, Empty, Notice } from "@/lib/ui/staff/surfaces";
import { type Column, Table } from "@/lib/ui/staff/table";
import { messageOf } from "../../../../outcome";
import { LIVE, useRead } from "../../../../use-action";
import { dateTime, resultInWords } from "../../../format";
import { LINK } from "../../../page-frame";
import { useCursors } from "../../../use-cursors";
import { nameIn, useCampaign } from "../context";
import { ExportButton } from "../export-button";
import { choicesOf, ScopeFields } from "../scope-fields";
import { readActivity } from "./actions";

function ActivityTable({ rows }: { rows: ActivityRow[] }): ReactNode {
  const { timezone, rounds, prizes, segments, fields } = useCampaign().status.outline;

  const ifAny = (
    heading: string,
    cell: (row: ActivityRow) => string | undefined,
  ): Column<ActivityRow> | false => rows.some(cell) && { heading, cell };
  return (
    <Table
      label="Attempts"
      rows={rows}
      keyOf={({ attempt }) => attempt}
      columns={[
        {
          heading: "Customer ID",
          cell: ({ player, playerId }) => (
            <Link prefetch={false} href={`/dashboard/players/${playerId}`} className={LINK}>
              {player}
            </Link>
          ),
        },
        { heading: "Nickname", cell: ({ name }) => name },
        { heading: "Round", cell: ({ round }) => nameIn(rounds, round) },
        {
          heading: "Status",
          cell: ({ status }) =>
            status === "playing" ? (
              <Badge tone="info">Playing</Badge>
            ) : (
              <Badge tone="good">Finished</Badge>
            ),
        },
        { heading: "Result", cell: resultInWords },
        { heading: "Prize", cell: (row) => row.prizes.map((id) => nameIn(prizes, id)).join(", ") },
        segments.length > 0 && { heading: "Segment", cell: ({ segment }) => segment },
        { heading: "Created at", cell: ({ createdAt }) => dateTime(createdAt, timezone) },
        { heading: "Submitted at", cell: ({ submittedAt }) => dateTime(submittedAt, timezone) },
        { heading: "Accepted at", cell: ({ acceptedAt }) => dateTime(acceptedAt, timezone) },
        ifAny("Source", ({ source }) => source),
        ifAny("Name", ({ details }) => details?.name),
        ifAny("Email", ({ details }) => details?.email),
        ifAny("Mobile", ({ details }) => details?.phone),
        ...fields.map(({ id, name }) => ifAny(name, ({ details }) => details?.fields?.[id])),
        ifAny("Consents", ({ details }) => details?.consents?.map(({ text }) => text).join("; ")),
      ]}
    />
  );
}

export function ActivityTab({ firstPage }: { firstPage: ActivityPage }): ReactNode {
  const {
    slug,
    status: { outline },
  } = useCampaign();
  const [typed, setTyped] = useState<Partial<ActivityFilter>>({});
  const filter = lens(typed, setTyped, "filter");
  const asked = useDeferredValue(typed);
  const { cursor, pager } = useCursors<string>(asked);
  const isFiltered = Object.keys(asked).length > 0;
  const { data = firstPage, error } = useRead(
    "activity",
    readActivity,
    { slug, cursor, ...asked },
    asked.search || asked.sort === "score" ? {} : LIVE,
  );

  return (
    <div className="flex flex-col gap-4">
      <ScopeFields scope={filter}>
        <TextField
          label="Search"
          type="search"
          optional
          placeholder="ID, name or email"
          field={filter.at("search")}
        />
        <SelectField
          label="Status"
          none="All"
          choices={[
            { value: "finished", label: "Finished" },
            { value: "playing", label: "Playing" },
          ]}
          field={filter.at("status")}
        />
        {outline.prizes.length > 0 && (
          <SelectField
            label="Prize"
            none="Won or not"
            choices={[{ value: "*", label: "Any prize" }, ...choicesOf(outline.prizes)]}
            field={filter.at("prize")}
          />
        )}
        <SelectField
          label="Sort"
          none="Newest first"
          choices={[
            { value: "oldest", label: "Oldest first" },
            { value: "score", label: "Highest score" },
          ]}
          field={filter.at("sort")}
        />
        <ExportButton list="activity" filter={asked} />
      </ScopeFields>
      {error && <Notice tone="bad">{messageOf(error)}</Notice>}
      {data.rows.length > 0 ? (
        <ActivityTable rows={data.rows} />
      ) : (
        <Empty icon={Activity} title={isFiltered ? "No attempt matches" : "Nobody has played yet"}>
          {isFiltered
            ? "Try a wider filter."
            : "Share the campaign's link. Attempts appear here as they happen."}
        </Empty>
      )}
      <div className="flex flex-wrap items-center justify-between gap-2 text-muted">
        Times are in {outline.timezone}.{pager(data.next)}
      </div>
    </div>
  );
}
