import { type Db, sqlOf } from "../client";

const MEGABYTE = 1 << 20;

/**
 * PGlite runs no autovacuum and no checkpoints. Call the result often: it does either once enough has
 * been written, so that its cost stays in proportion to the work that caused it.
 */
export function embeddedUpkeep(db: Db): () => Promise<void> {
  const sql = sqlOf(db);
  let vacuumedAt = 0;
  let checkpointAt = 0;
  let databaseBytes = 0;
  return async () => {
    const [log] = await sql`select (pg_current_wal_lsn() - '0/0')::float8 as written`;
    if (log!.written - vacuumedAt > Math.max(4 * MEGABYTE, databaseBytes / 2)) {
      await sql.unsafe("vacuum (analyze)");
      const [after] = await sql`
        select (pg_current_wal_lsn() - '0/0')::float8 as written, pg_database_size(current_database())::float8 as size`;
      [vacuumedAt, databaseBytes] = [after!.written, after!.size];
    }
    if (log!.written - checkpointAt > 32 * MEGABYTE) {
      await sql.unsafe("checkpoint");
      checkpointAt = log!.written;
    }
  };
}
