import { drizzle } from "drizzle-orm/postgres-js";
import postgres, { type Options } from "postgres";
import type { Db } from "./client";
import { type Embedded, openEmbedded } from "./embedded/open";

export interface Database {
  db: Db;
  /** False when another process serves the embedded database, and this one only visits. */
  exclusive: boolean;
  embedded: boolean;
  close(): Promise<void>;
}

const OPTIONS: Options<Record<string, never>> = { onnotice: () => {}, connect_timeout: 10 };

/**
 * A pooler such as PgBouncer may give each transaction another session, which has not prepared our
 * statements, and may lose the reply to a pipelined query. It gives itself away by greeting with a process ID of its own making.
 */
async function isPooled(url: string): Promise<boolean> {
  const probe = postgres(url, { ...OPTIONS, prepare: false, max: 1 });
  const reply = await probe`select pg_backend_pid() as pid`.finally(() => probe.end());
  return reply[0]!.pid !== reply.state.pid;
}

export async function openDatabase({
  url,
  folder,
}: {
  url?: string;
  folder: string;
}): Promise<Database> {
  let embedded: Embedded | undefined;
  let client;
  if (url) {
    client = postgres(
      url,
      (await isPooled(url)) ? { ...OPTIONS, prepare: false, max_pipeline: 1 } : OPTIONS,
    );
  } else {
    embedded = await openEmbedded(folder);
    // There is only one session. A second connection of this pool would prepare the same names in it.
    client = postgres({
      ...OPTIONS,
      path: embedded.socket,
      username: "postgres",
      ssl: false,
      max: 1,
      max_lifetime: null,
      connect_timeout: 120,
    });
  }
  return {
    db: drizzle(client, { casing: "snake_case" }),
    exclusive: embedded?.hosted ?? true,
    embedded: Boolean(embedded),
    async close() {
      await client.end({ timeout: 5 });
      await embedded?.close();
    },
  };
}
