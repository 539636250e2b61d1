import { index, integer, json, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { moment } from "../columns";
import { inCampaign } from "./campaigns";
import { ofEntrant } from "./players";
import { inWorkspace } from "./workspaces";

/** A draw's entries, frozen in the order that its seed fixes. */
export const drawEntries = pgTable(
  "draw_entries",
  {
    workspaceId: uuid().notNull(),
    campaignId: inCampaign(),
    round: text().notNull(),
    prize: text().notNull(),
    position: integer().notNull(),
    pseudonym: text().notNull(),
    entrantId: ofEntrant(),
    attemptId: uuid().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.campaignId, table.round, table.prize, table.position] }),
    index().on(table.entrantId),
  ],
);

/** What a correction would have changed about a prize, but only staff may. */
export const disputes = pgTable(
  "disputes",
  {
    workspaceId: uuid().notNull(),
    campaignId: inCampaign(),
    attemptId: uuid().notNull(),
    entrantId: ofEntrant(),
    prize: text().notNull(),
    /** `unearned`: they hold it and no longer reach it. `missed`: they reach it, but prizes were final. */
    kind: text({ enum: ["unearned", "missed"] }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.attemptId, table.prize] }),
    index().on(table.campaignId),
    index().on(table.entrantId),
  ],
);

export const feeds = pgTable(
  "feeds",
  {
    workspaceId: inWorkspace(),
    key: text().notNull(),
    name: text().notNull(),
    /** Empty for an uploaded file. */
    url: text(),
    sealedApiKey: text(),
    /** For kick-off times that name no zone. */
    timezone: text().notNull(),
    fixtures: json().$type<object[]>().notNull().default([]),
    fetchedAt: moment(),
    triedAt: moment(),
    /** The provider has asked us to wait. */
    notBefore: moment(),
    /** Why the latest try failed. */
    trouble: text(),
  },
  (table) => [primaryKey({ columns: [table.workspaceId, table.key] })],
);
