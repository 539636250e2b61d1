import { boolean, index, integer, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { moment, randomId, serialRef } from "../columns";
import { inWorkspace } from "./workspaces";

export const webhooks = pgTable(
  "webhooks",
  {
    id: randomId(),
    workspaceId: inWorkspace(),
    key: text().notNull(),
    url: text().notNull(),
    sealedSecret: text().notNull(),
    events: text().array().notNull(),
    enabled: boolean().notNull().default(true),
  },
  (table) => [unique("webhooks_key").on(table.workspaceId, table.key)],
);

export const deliveries = pgTable(
  "deliveries",
  {
    id: randomId(),
    number: serialRef().notNull().generatedByDefaultAsIdentity(),
    workspaceId: uuid().notNull(),
    webhookId: uuid()
      .notNull()
      .references(() => webhooks.id, { onDelete: "cascade" }),
    event: text().notNull(),
    /** The attempt, award or campaign that the event is about. */
    subjectId: uuid().notNull(),
    /** Whom the body names, so that they can be erased from it. */
    playerId: serialRef(),
    body: text().notNull(),
    status: text({ enum: ["pending", "delivered", "failed"] })
      .notNull()
      .default("pending"),
    tries: integer().notNull().default(0),
    lastOutcome: text(),
    createdAt: moment().notNull(),
    lastTriedAt: moment(),
  },
  (table) => [
    index().on(table.webhookId, table.number),
    index().on(table.subjectId),
    index().on(table.playerId),
  ],
);
