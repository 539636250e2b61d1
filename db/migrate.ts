import { join } from "node:path";
import { type MigrationMeta, readMigrationFiles } from "drizzle-orm/migrator";
import { type Db, sqlOf } from "./client";

export const migrationsIn = (packageFolder: string): MigrationMeta[] =>
  readMigrationFiles({ migrationsFolder: join(packageFolder, "db", "migrations") });

/** Drizzle's own migrator takes no lock, so servers that start together would trip over each other. */
export async function migrate(db: Db, migrations: MigrationMeta[]): Promise<void> {
  await db.transaction(async (tx) => {
    const sql = sqlOf(tx);
    await sql`select pg_advisory_xact_lock(hashtext('playbooth migrations'))`;
    await sql`create table if not exists migrations (position integer primary key, hash text not null)`;
    const applied = await sql`select hash from migrations order by position`;
    if (applied.some(({ hash }, position) => hash !== migrations[position]?.hash)) {
      throw new Error("The database was written by a newer or different release of Playbooth.");
    }
    for (const [position, migration] of migrations.entries()) {
      if (position < applied.length) continue;
      for (const statement of migration.sql) await sql.unsafe(statement);
      await sql`insert into migrations values (${position}, ${migration.hash})`;
    }
  });
}
