import { boolean, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { createdAt, randomId } from "../columns";

/** One row, written by the first start. */
export const installation = pgTable("installation", {
  only: boolean().primaryKey().default(true),
  /** Derived from the secret, so that a start with another one can be refused. */
  secretCheck: text().notNull(),
});

export const workspaces = pgTable("workspaces", {
  id: randomId(),
  key: text().notNull().unique(),
  name: text().notNull(),
  createdAt: createdAt(),
});

export const inWorkspace = () =>
  uuid()
    .notNull()
    .references(() => workspaces.id, { onDelete: "cascade" });

export const role = () => text({ enum: ["owner", "editor", "analyst", "booth"] }).notNull();

export const apiKeys = pgTable("api_keys", {
  id: randomId(),
  workspaceId: inWorkspace(),
  name: text().notNull(),
  hash: text().notNull().unique(),
  role: role(),
  createdAt: createdAt(),
});

export const lobbies = pgTable(
  "lobbies",
  {
    workspaceId: inWorkspace(),
    key: text().notNull(),
    name: text().notNull(),
    sealedSecret: text().notNull(),
    sealedPreviousSecret: text(),
    allowUnexpiringTokens: boolean().notNull().default(false),
    loginUrl: text(),
    allowedSites: text().array().notNull().default([]),
  },
  (table) => [primaryKey({ columns: [table.workspaceId, table.key] })],
);

export const idempotencyKeys = pgTable(
  "idempotency_keys",
  {
    workspaceId: inWorkspace(),
    key: text().notNull(),
    request: text().notNull(),
    reply: text(),
    createdAt: createdAt(),
  },
  (table) => [primaryKey({ columns: [table.workspaceId, table.key] })],
);
