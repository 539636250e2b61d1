import {
  type AnyPgColumn,
  bigint,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { bytes, createdAt, moment, randomId } from "../columns";
import { inWorkspace } from "./workspaces";

/** The format of stored documents and states. A migration that changes either raises it. */
export const format = () => integer().notNull().default(1);

export const campaigns = pgTable(
  "campaigns",
  {
    id: randomId(),
    workspaceId: inWorkspace(),
    slug: text().notNull().unique(),
    /** The draft's name, so that a list need not read every draft. */
    name: text().notNull(),
    format: format(),
    draft: json().notNull(),
    draftVersion: integer().notNull().default(1),
    draftEditor: text().notNull(),
    revisionId: uuid(),
    publishedVersion: integer(),
    /** Rises with each correction and finalisation. A result graded under an older one is not stored. */
    gradingVersion: integer().notNull().default(0),
    /** The keys of the feeds that the newest revision follows. */
    feeds: text().array().notNull().default([]),
    /** Set while the campaign is paused. */
    pauseMessage: text(),
    archivedAt: moment(),
    /** A rehearsal is a throwaway campaign that plays another's draft. */
    rehearsalOf: uuid().references((): AnyPgColumn => campaigns.id, { onDelete: "cascade" }),
    rehearsalSegment: text(),
    clockOffsetMs: bigint({ mode: "number" }).notNull().default(0),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.workspaceId), index().on(table.rehearsalOf)],
);

export const inCampaign = () =>
  uuid()
    .notNull()
    .references(() => campaigns.id, { onDelete: "cascade" });

export const revisions = pgTable(
  "revisions",
  {
    id: randomId(),
    workspaceId: inWorkspace(),
    campaignId: inCampaign(),
    format: format(),
    document: json().notNull(),
    publishedBy: text().notNull(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.campaignId)],
);

/** Right answers that were set after publishing. They lie over every revision. */
export const corrections = pgTable(
  "corrections",
  {
    workspaceId: inWorkspace(),
    campaignId: inCampaign(),
    round: text().notNull(),
    question: text().notNull(),
    correction: json().$type<{ correct: string[] } | { cancelled: true }>().notNull(),
    source: text({ enum: ["staff", "feed"] }).notNull(),
    madeAt: moment().notNull(),
    /** Empty until every stored attempt has been graded again. */
    regradedAt: moment(),
  },
  (table) => [primaryKey({ columns: [table.campaignId, table.round, table.question] })],
);

export const finalisations = pgTable(
  "finalisations",
  {
    workspaceId: inWorkspace(),
    campaignId: inCampaign(),
    /** Empty for the whole campaign. */
    round: text().notNull(),
    closedAt: moment().notNull(),
    /** Empty until the prizes are given. */
    paidAt: moment(),
  },
  (table) => [primaryKey({ columns: [table.campaignId, table.round] })],
);

export const assets = pgTable(
  "assets",
  {
    workspaceId: inWorkspace(),
    /** A hash of the workspace and the content, so an address never changes its meaning. */
    name: text().primaryKey(),
    content: bytes().notNull(),
    width: integer().notNull(),
    height: integer().notNull(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.workspaceId)],
);
