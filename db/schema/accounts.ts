import {
  boolean,
  foreignKey,
  index,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { createdAt, moment, randomId, serialId } from "../columns";
import { inWorkspace, role } from "./workspaces";

export const users = pgTable("users", {
  id: randomId(),
  email: text().notNull().unique(),
  /** Empty for someone who signs in through the identity provider alone. */
  passwordHash: text(),
  /** Whether the password is known to have been set by whoever holds the address. */
  proven: boolean().notNull().default(false),
  createdAt: createdAt(),
});

const ofUser = () =>
  uuid()
    .notNull()
    .references(() => users.id, { onDelete: "cascade" });

export const members = pgTable(
  "members",
  { workspaceId: inWorkspace(), userId: ofUser(), role: role(), openedAt: createdAt() },
  (table) => [
    primaryKey({ columns: [table.userId, table.workspaceId] }),
    index().on(table.workspaceId),
  ],
);

/** A browser's cookie is a JWT, which would outlive signing out if it did not have to name one of these. */
export const sessions = pgTable(
  "sessions",
  {
    id: randomId(),
    userId: uuid().notNull(),
    workspaceId: uuid().notNull(),
    expiresAt: moment().notNull(),
  },
  (table) => [
    index().on(table.userId),
    // It ends with the membership, so that an open tab never carries on in another workspace.
    foreignKey({
      name: "sessions_member",
      columns: [table.userId, table.workspaceId],
      foreignColumns: [members.userId, members.workspaceId],
    }).onDelete("cascade"),
  ],
);

export const invitations = pgTable(
  "invitations",
  {
    id: randomId(),
    workspaceId: inWorkspace(),
    email: text().notNull(),
    role: role(),
    tokenHash: text().notNull().unique(),
    expiresAt: moment().notNull(),
  },
  (table) => [unique("invitations_once").on(table.workspaceId, table.email)],
);

export const auditLog = pgTable(
  "audit_log",
  {
    id: serialId(),
    workspaceId: inWorkspace(),
    actor: text().notNull(),
    action: text().notNull(),
    subject: text().notNull(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.workspaceId, table.id)],
);
