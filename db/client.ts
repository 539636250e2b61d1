import { and, eq, type SQL } from "drizzle-orm";
import type { PgColumn, PgDatabase } from "drizzle-orm/pg-core";
import type { PostgresJsQueryResultHKT } from "drizzle-orm/postgres-js";
import type { Sql } from "postgres";

/**
 * The pool or a transaction. The embedded database runs one transaction at a time, so code that has
 * been handed a transaction must use nothing else until it ends.
 */
export type Db = PgDatabase<PostgresJsQueryResultHKT>;

/** The driver beneath `db`, for statements that are hot or work on whole arrays. It prepares them. */
export const sqlOf = (db: Db): Sql => (db._.session as unknown as { client: Sql }).client;

/** The one place where a query is held to a workspace. */
export function owned(
  owner: { workspaceId: string },
  table: { workspaceId: PgColumn },
  ...conditions: (SQL | undefined)[]
): SQL {
  return and(eq(table.workspaceId, owner.workspaceId), ...conditions)!;
}

export const isoOrNull = (ms: number | null): string | null =>
  ms === null ? null : new Date(ms).toISOString();

export const jsonOrNull = (value: unknown): string | null =>
  value === null ? null : JSON.stringify(value);

/** A pattern for `like` that takes the text as it is. */
export const containing = (text: string): string => `%${text.replace(/[\\%_]/g, "\\$&")}%`;
