import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { moment, randomId, serialRef, transactionId } from "../columns";
import { format, inCampaign } from "./campaigns";
import { ofEntrant } from "./players";

export interface StoredResult {
  score?: number;
  correct?: number;
  total?: number;
  timeMs: number;
  outcome?: string;
  solved?: boolean;
  tries?: number;
  passed?: boolean;
}

/** A move changes no indexed column, which lets PostgreSQL update the row in place. */
export const attempts = pgTable(
  "attempts",
  {
    id: randomId(),
    number: serialRef().notNull().generatedByDefaultAsIdentity(),
    workspaceId: uuid().notNull(),
    campaignId: uuid().notNull(),
    revisionId: uuid().notNull(),
    entrantId: ofEntrant(),
    playerId: serialRef().notNull(),
    round: text().notNull(),
    segment: text(),
    status: text({ enum: ["playing", "finished", "void"] }).notNull(),
    /** The version that a write must name. */
    seq: integer().notNull(),
    seed: text().notNull(),
    format: format(),
    state: json().$type<object>().notNull(),
    /** The latest move as JSON, to know it if it is sent again. Empty when the server acted. */
    lastMove: text(),
    result: json().$type<StoredResult>(),
    /** What the attempt counts on a leaderboard. Empty while it does not. */
    rankedScore: bigint({ mode: "number" }),
    /** A contest entry whose round has not ended. */
    withheld: boolean().notNull().default(false),
    /** Its clock ran out with its player away, who has not seen the result yet. */
    unseen: boolean().notNull().default(false),
    /** Played from the archive: it is not ranked, and wins nothing. */
    practice: boolean().notNull().default(false),
    pointsPaid: integer().notNull().default(0),
    /** The `round` of the turn that it spent. */
    turnSpent: text(),
    createdAt: moment().notNull(),
    submittedAt: moment(),
    /** The earliest moment at which the server may have to act unasked. */
    dueAt: moment(),
  },
  (table) => [
    index().on(table.entrantId, table.round),
    index().on(table.campaignId, table.number),
    index()
      .on(table.dueAt)
      .where(sql`due_at is not null`),
    uniqueIndex("one_open_attempt")
      .on(table.entrantId, table.round)
      .where(sql`status = 'playing'`),
  ],
);

export const standings = pgTable(
  "standings",
  {
    workspaceId: uuid().notNull(),
    campaignId: uuid().notNull(),
    entrantId: ofEntrant(),
    /** Empty for the whole campaign. */
    round: text().notNull(),
    /** Empty once a player has left the board, so that every server learns of it. */
    score: bigint({ mode: "number" }),
    tries: integer().notNull(),
    timeMs: bigint({ mode: "number" }).notNull(),
    changedIn: transactionId()
      .notNull()
      .default(sql`pg_current_xact_id()`),
  },
  (table) => [
    primaryKey({ columns: [table.entrantId, table.round] }),
    index().on(table.campaignId, table.round, table.changedIn),
  ],
);

/** How the crowd has picked in a game that is graded later. */
export const pickCounts = pgTable(
  "pick_counts",
  {
    workspaceId: uuid().notNull(),
    campaignId: inCampaign(),
    round: text().notNull(),
    question: text().notNull(),
    option: text().notNull(),
    picks: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.campaignId, table.round, table.question, table.option] }),
  ],
);
