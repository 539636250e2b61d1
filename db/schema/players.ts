import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  check,
  foreignKey,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { createdAt, moment, serialId, serialRef } from "../columns";
import { campaigns, inCampaign } from "./campaigns";
import { inWorkspace } from "./workspaces";

export const players = pgTable(
  "players",
  {
    id: serialId(),
    workspaceId: inWorkspace(),
    /** Where `customerId` is unique: `token`, `email`, or the ID of a guest's or invitee's campaign. */
    realm: text().notNull(),
    customerId: text().notNull(),
    campaignId: uuid().references(() => campaigns.id, { onDelete: "cascade" }),
    invited: boolean().notNull().default(false),
    /** Their `customerId` is then a keyed hash of the real one. */
    erased: boolean().notNull().default(false),
    name: text(),
    nameHidden: boolean().notNull().default(false),
    attributes: json().$type<Record<string, unknown>>().notNull().default({}),
    points: bigint({ mode: "number" }).notNull().default(0),
    createdAt: createdAt(),
  },
  (table) => [
    unique("players_identity").on(table.workspaceId, table.customerId, table.realm),
    index()
      .on(table.campaignId)
      .where(sql`campaign_id is not null`),
    index().on(table.workspaceId, table.id),
    check("points_not_negative", sql`points >= 0`),
  ],
);

const ofPlayer = () =>
  serialRef()
    .notNull()
    .references(() => players.id, { onDelete: "cascade" });

export interface Details {
  name?: string;
  email?: string;
  phone?: string;
  fields?: Record<string, string>;
  consents?: { id: string; text: string; at: string }[];
}

/**
 * A player in one campaign, from their first start. The ID is the order of those starts, and the row
 * is the lock under which their attempts are started and finished and their awards change.
 */
export const entrants = pgTable(
  "entrants",
  {
    id: serialId(),
    workspaceId: uuid().notNull(),
    campaignId: inCampaign(),
    playerId: ofPlayer(),
    details: json().$type<Details>(),
    /** A keyed hash of the email address in `details`, as addresses compare. It outlasts erasing. */
    address: text(),
    /** The `utm_` tags of the link by which they came. */
    source: text(),
    /** The campaign's retention period has run out for them. */
    forgotten: boolean().notNull().default(false),
    disqualified: boolean().notNull().default(false),
  },
  (table) => [
    unique("entrants_once").on(table.playerId, table.campaignId),
    index().on(table.campaignId, table.id),
    index()
      .on(table.address)
      .where(sql`address is not null`),
  ],
);

export const ofEntrant = () =>
  serialRef()
    .notNull()
    .references(() => entrants.id, { onDelete: "cascade" });

export const pointEntries = pgTable(
  "point_entries",
  {
    id: serialId(),
    workspaceId: uuid().notNull(),
    playerId: ofPlayer(),
    amount: integer().notNull(),
    reason: text().notNull(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.playerId)],
);

export const turns = pgTable(
  "turns",
  {
    workspaceId: uuid().notNull(),
    playerId: ofPlayer(),
    campaignId: inCampaign(),
    /** Empty for turns that any round accepts. */
    round: text().notNull(),
    unspent: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.campaignId, table.round] }),
    index().on(table.campaignId),
    check("turns_not_negative", sql`unspent >= 0`),
  ],
);

export const segments = pgTable(
  "segments",
  {
    workspaceId: inWorkspace(),
    key: text().notNull(),
    name: text().notNull(),
    match: json().$type<Record<string, (string | number | boolean)[]>>(),
    memberCount: integer().notNull().default(0),
  },
  (table) => [primaryKey({ columns: [table.workspaceId, table.key] })],
);

export const segmentMembers = pgTable(
  "segment_members",
  { workspaceId: uuid().notNull(), segment: text().notNull(), customerId: text().notNull() },
  (table) => [
    primaryKey({ columns: [table.workspaceId, table.segment, table.customerId] }),
    foreignKey({
      name: "segment_members_segment",
      columns: [table.workspaceId, table.segment],
      foreignColumns: [segments.workspaceId, segments.key],
    }).onDelete("cascade"),
  ],
);

export const emailCodes = pgTable(
  "email_codes",
  {
    id: serialId(),
    workspaceId: inWorkspace(),
    address: text().notNull(),
    codeHash: text().notNull(),
    tries: integer().notNull().default(0),
    usedAt: moment(),
    sentAt: moment().notNull(),
  },
  (table) => [index().on(table.workspaceId, table.address, table.id)],
);
