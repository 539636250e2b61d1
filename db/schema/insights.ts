import {
  bigint,
  date,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { moment, serialId, serialRef } from "../columns";
import { inCampaign } from "./campaigns";

export type Tally = [day: string, segment: string, measure: string, key: string, count: number];

/** What Insights adds up. Its size follows a campaign's days and questions, and not its attempts. */
export const tallies = pgTable(
  "tallies",
  {
    workspaceId: uuid().notNull(),
    campaignId: inCampaign(),
    measure: text().notNull(),
    round: text().notNull(),
    /** In the campaign's time zone. */
    day: date().notNull(),
    segment: text().notNull(),
    key: text().notNull(),
    count: bigint({ mode: "number" }).notNull(),
  },
  (table) => [
    primaryKey({
      name: "tallies_key",
      columns: [table.campaignId, table.measure, table.round, table.day, table.segment, table.key],
    }),
  ],
);

/** What one round of a block of entrants last added to the tallies, so that a recount can take it out again. */
export const talliedBlocks = pgTable(
  "tallied_blocks",
  {
    workspaceId: uuid().notNull(),
    campaignId: inCampaign(),
    round: text().notNull(),
    block: serialRef().notNull(),
    tallies: json().$type<Tally[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.campaignId, table.round, table.block] })],
);

/** Blocks to count again. Triggers add a row for each start, result and award, so no writer can forget to. */
export const recounts = pgTable(
  "recounts",
  {
    id: serialId(),
    campaignId: uuid().notNull(),
    round: text().notNull(),
    block: serialRef().notNull(),
    dueAt: moment(),
  },
  (table) => [index().on(table.campaignId, table.round, table.block)],
);

/** Visitors by quarter of an hour, in which the days of every time zone can be told. */
export const visits = pgTable(
  "visits",
  {
    workspaceId: uuid().notNull(),
    campaignId: inCampaign(),
    at: moment().notNull(),
    source: text().notNull(),
    count: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.campaignId, table.at, table.source] })],
);

/** Who has been counted lately, as hashes that change with the campaign and the day. */
export const visitors = pgTable("visitors", {
  hash: uuid().primaryKey(),
  seenAt: moment().notNull(),
});
