import { groupBy } from "es-toolkit";
import type PgBoss from "pg-boss";
import type { Sql } from "postgres";
import { type Db, sqlOf } from "@/db/client";
import { migrate, migrationsIn } from "@/db/migrate";
import { openDatabase } from "@/db/open";
import { log } from "@/lib/runtime/log";
import { secretOf, storeSecret } from "@/lib/runtime/open";
import { enqueue, openQueue, type QueueName } from "@/lib/runtime/queue";
import { expectSecret } from "@/lib/runtime/secrets";
import type { Settings } from "@/lib/runtime/settings";
import { checkBackup, JOBS, runsIn } from "./file";
import { tablesIn } from "./tables";

/** More than any installation can add. */
const PLAYERS_A_MS = 10;

async function expectEmpty(sql: Sql): Promise<void> {
  if ((await tablesIn(sql)).length > 0)
    throw new Error(
      "The database is not empty. Restore into a new one, or into a new PLAYBOOTH_DATA folder.",
    );
}

/** Rows come in no order, so foreign keys are checked once at the end. Triggers have already had their effect. */
async function withoutChecks(sql: Sql, load: () => Promise<void>): Promise<void> {
  const steps = await sql<{ off: string; on: string }[]>`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as off,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as "on"
    from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace
    union all
    select format('alter table %s disable trigger %I', tgrelid::regclass, tgname), format('alter table %s enable trigger %I', tgrelid::regclass, tgname)
    from pg_trigger join pg_class on pg_class.oid = tgrelid where not tgisinternal and relnamespace = current_schema()::regnamespace`;
  for (const { off } of steps) await sql.unsafe(off);
  await load();
  for (const { on } of steps) await sql.unsafe(on);
}

async function load(tx: Db, queue: PgBoss, path: string): Promise<void> {
  const sql = sqlOf(tx);
  const tables = await tablesIn(sql);
  for await (const { table, rows } of runsIn(path)) {
    const json = `[${rows.join()}]`;
    if (table === JOBS) {
      const jobs: { name: QueueName; data: object; startAt: number }[] = JSON.parse(json);
      for (const own of Object.values(groupBy(jobs, ({ name }) => name)))
        await enqueue(tx, own[0]!.name, own, queue);
      continue;
    }
    const { name, columns } = tables.find(({ name }) => name === table)!;
    await sql.unsafe(
      `insert into "${name}" (${columns}) select ${columns} from json_populate_recordset(null::"${name}", $1::json)`,
      [json],
    );
  }
}

async function continueNumbering(sql: Sql): Promise<void> {
  const statements = await sql`
    select format('select setval(pg_get_serial_sequence(%L, %L), max(%I)) from %I', table_name, column_name, column_name, table_name) as text
    from information_schema.columns where table_schema = current_schema() and is_identity = 'YES'`;
  for (const { text } of statements) await sql.unsafe(text);
  // Passes and invitations from after the backup name players by number, so no newcomer may be given one of those.
  await sql`select setval(pg_get_serial_sequence('players', 'id'), greatest(max(id), ${Date.now() * PLAYERS_A_MS}::int8)) from players`;
}

/** Loads the backup into the tables of the release that made it, and then migrates. All of it commits, or none. */
export async function restore(
  settings: Settings,
  packageFolder: string,
  path: string,
): Promise<void> {
  const head = await checkBackup(path);
  const migrations = migrationsIn(packageFolder);
  if (head.migrations.some((hash, position) => hash !== migrations[position]?.hash))
    throw new Error("This backup was made by a newer or different release of Playbooth.");

  const database = await openDatabase({ url: settings.databaseUrl, folder: settings.dataFolder });
  try {
    await expectEmpty(sqlOf(database.db));
    const known = secretOf(settings);
    expectSecret(known ?? head.secret, head.secretCheck);
    const queue = await openQueue(database.db, log);
    await database.db
      .transaction(async (tx) => {
        const sql = sqlOf(tx);
        await migrate(tx, migrations.slice(0, head.migrations.length));
        await withoutChecks(sql, () => load(tx, queue, path));
        await continueNumbering(sql);
        await migrate(tx, migrations);
        await sql.unsafe("analyze");
        if (!known) storeSecret(settings, head.secret!);
      })
      .finally(() => queue.stop());
  } finally {
    await database.close();
  }
}
