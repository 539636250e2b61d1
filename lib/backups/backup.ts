import type { Sql } from "postgres";
import { sqlOf } from "@/db/client";
import { openExisting, secretOf } from "@/lib/runtime/open";
import { expectSecret } from "@/lib/runtime/secrets";
import type { Settings } from "@/lib/runtime/settings";
import { JOBS, type Run, writeBackup } from "./file";
import { tablesIn } from "./tables";

/** Line breaks stand only between values. Unicode's own stand inside strings, and newer Nodes split at them. */
const onOneLine = (json: string): string =>
  json
    .replace(/[\r\n]/g, " ")
    .replaceAll("\u2028", "\\u2028")
    .replaceAll("\u2029", "\\u2029");

async function* runsOf(sql: Sql, table: string, query: string, size: number): AsyncIterable<Run> {
  await sql.unsafe(
    `declare backup no scroll cursor for select row_to_json(line)::text from (${query}) as line`,
  );
  for (
    let rows;
    (rows = await sql.unsafe(`fetch ${size} from backup`).simple().values()).length > 0;
  )
    yield { table, rows: rows.map(([json]) => onOneLine(json)) };
  await sql.unsafe("close backup");
}

async function* everything(sql: Sql): AsyncIterable<Run> {
  for (const { name, columns, isBulky } of await tablesIn(sql))
    yield* runsOf(sql, name, `select ${columns} from "${name}"`, isBulky ? 10 : 2000);
  const waiting = `select name, data, date_part('epoch', start_after) * 1000 as "startAt" from pgboss.job where state < 'completed'`;
  yield* runsOf(sql, JOBS, waiting, 2000);
}

/** Everything as it was at one moment. It migrates nothing, so it is safe beside a server of an older release. */
export async function backUp(settings: Settings, path: string): Promise<void> {
  const database = await openExisting(settings);
  try {
    await database.db.transaction(
      async (tx) => {
        const sql = sqlOf(tx);
        const [{ secretCheck }] = await sql<
          [{ secretCheck: string }]
        >`select secret_check as "secretCheck" from installation`;
        const secret = secretOf(settings);
        expectSecret(secret, secretCheck);
        const migrations = (await sql`select hash from migrations order by position`).map(
          ({ hash }) => hash,
        );
        await writeBackup(
          path,
          {
            playbooth: "backup",
            migrations,
            secretCheck,
            secret: settings.secret ? undefined : secret,
          },
          everything(sql),
        );
      },
      { isolationLevel: "repeatable read", accessMode: "read only" },
    );
  } finally {
    await database.close();
  }
}
