import { sql } from "drizzle-orm";
import {
  check,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { moment, randomId, serialRef } from "../columns";
import { ofEntrant } from "./players";
import { inWorkspace } from "./workspaces";

export const promotions = pgTable(
  "promotions",
  {
    id: randomId(),
    workspaceId: inWorkspace(),
    key: text().notNull(),
    name: text().notNull(),
    type: text({ enum: ["codes", "item", "points", "turn", "webhook"] }).notNull(),
    description: text(),
    sharedCode: text(),
    amount: integer(),
    turnCampaign: text(),
    /** The total ever to be given. Empty is no limit. */
    stock: integer(),
    awarded: integer().notNull().default(0),
    /** The part of `awarded` whose campaigns have been deleted. */
    retired: integer().notNull().default(0),
  },
  (table) => [
    unique("promotions_key").on(table.workspaceId, table.key),
    check("within_stock", sql`awarded >= 0 and awarded <= stock`),
  ],
);

export const codes = pgTable(
  "codes",
  {
    workspaceId: uuid().notNull(),
    promotionId: uuid()
      .notNull()
      .references(() => promotions.id, { onDelete: "cascade" }),
    code: text().notNull(),
    /** Not a foreign key: a code stays spent after its campaign is deleted. */
    awardId: uuid(),
  },
  (table) => [
    primaryKey({ columns: [table.promotionId, table.code] }),
    uniqueIndex("one_code_per_award")
      .on(table.awardId)
      .where(sql`award_id is not null`),
    index("unspent_codes")
      .on(table.promotionId)
      .where(sql`award_id is null`),
  ],
);

export const awards = pgTable(
  "awards",
  {
    id: randomId(),
    workspaceId: uuid().notNull(),
    campaignId: uuid().notNull(),
    entrantId: ofEntrant(),
    playerId: serialRef().notNull(),
    attemptId: uuid(),
    /** Empty for a prize of the whole campaign. */
    round: text().notNull(),
    prize: text().notNull(),
    /** The attempt's ID where each attempt may win anew, and otherwise empty. */
    occasion: text().notNull().default(""),
    /** Empty in a rehearsal, which takes no stock. */
    promotionId: uuid().references(() => promotions.id),
    /** The key that the prize named when it was won. */
    promotion: text().notNull(),
    title: text().notNull(),
    image: text(),
    /** For a threshold prize: what it measures, and the minimum that was reached. */
    measure: text({ enum: ["minCorrect", "minScore"] }),
    level: integer(),
    rank: integer(),
    /** Only `open` and `accepted` awards hold stock. */
    status: text({ enum: ["open", "accepted", "replaced", "expired", "revoked"] }).notNull(),
    /** Copied here on Accept. */
    code: text(),
    createdAt: moment().notNull(),
    acceptBy: moment(),
    acceptedAt: moment(),
    handedOverAt: moment(),
  },
  (table) => [
    uniqueIndex("won_once")
      .on(table.entrantId, table.round, table.prize, table.occasion)
      .where(sql`status <> 'replaced'`),
    index().on(table.entrantId),
    index().on(table.campaignId, table.prize, table.round),
    index().on(table.promotionId),
    index()
      .on(table.acceptBy)
      .where(sql`status = 'open' and accept_by is not null`),
  ],
);
