import type { Sql } from "postgres";

export interface Table {
  name: string;
  /** Quoted and joined by commas. Transaction numbers mean nothing in another database, so they are left out. */
  columns: string;
  isBulky: boolean;
}

/** Asked of the database itself, so that no table can be forgotten, and a backup of any release can be read. */
export const tablesIn = (sql: Sql): Promise<Table[]> => sql<Table[]>`
  select relname as name, string_agg(quote_ident(attname), ', ' order by attnum) as columns,
    bool_or(atttypid = 'bytea'::regtype or attname in ('draft', 'document', 'fixtures', 'tallies')) as "isBulky"
  from pg_class join pg_attribute on attrelid = pg_class.oid
  where relnamespace = current_schema()::regnamespace and relkind = 'r' and relname <> 'migrations'
    and attnum > 0 and not attisdropped and atttypid <> 'xid8'::regtype
  group by 1 order by 1`;
