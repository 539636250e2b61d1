import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Db, sqlOf } from "@/db/client";
import { migrate, migrationsIn } from "@/db/migrate";
import { type Database, openDatabase } from "@/db/open";
import { installation } from "@/db/schema/workspaces";
import { log } from "./log";
import { openQueue } from "./queue";
import { runtime, setRuntime } from "./runtime";
import { checkOf, expectSecret } from "./secrets";
import type { Settings } from "./settings";

/** The secret that is set, or else the one that a first start generated. */
export function secretOf({ secret, dataFolder }: Settings): string | undefined {
  const file = join(dataFolder, "secret");
  return secret ?? (existsSync(file) ? readFileSync(file, "utf8").trim() : undefined);
}

export function storeSecret({ dataFolder }: Settings, secret: string): string {
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  writeFileSync(join(dataFolder, "secret"), secret, { mode: 0o600, flag: "wx", flush: true });
  return secret;
}

async function adopt(db: Db, settings: Settings, packageFolder: string): Promise<void> {
  await migrate(db, migrationsIn(packageFolder));
  const isNew = (await db.$count(installation)) === 0;
  const secret =
    secretOf(settings) ??
    (isNew ? storeSecret(settings, randomBytes(32).toString("hex")) : undefined);
  if (secret)
    await db
      .insert(installation)
      .values({ secretCheck: checkOf(secret) })
      .onConflictDoNothing();
  const [installed] = await db.select().from(installation);
  expectSecret(secret, installed!.secretCheck);
  setRuntime({
    settings,
    secret,
    packageFolder,
    db,
    log,
    queue: await openQueue(db, log),
    singletons: new Map(),
  });
}

/** For a command, which must not leave an installation behind where there was none. It may visit a running server. */
export async function openExisting({
  databaseUrl: url,
  dataFolder: folder,
}: Settings): Promise<Database> {
  if (!url && !existsSync(join(folder, "database")))
    throw new Error(`There is no database in ${folder}. Set PLAYBOOTH_DATA or DATABASE_URL.`);
  const database = await openDatabase({ url, folder });
  const [installed] = await sqlOf(
    database.db,
  )`select where to_regclass('installation') is not null`;
  if (installed) return database;
  await database.close();
  throw new Error("Playbooth has never been started on this database.");
}

export interface Opened {
  embedded: boolean;
  close(): Promise<void>;
}

/** Opens and migrates the database, and makes it the one that services use. A server needs the embedded database to itself. */
export async function openRuntime(
  settings: Settings,
  packageFolder: string,
  { serving }: { serving: boolean },
): Promise<Opened> {
  const { databaseUrl: url, dataFolder: folder } = settings;
  const database = await (serving ? openDatabase({ url, folder }) : openExisting(settings));
  try {
    if (serving && !database.exclusive)
      throw new Error(`The database in ${folder} is in use by another process.`);
    await adopt(database.db, settings, packageFolder);
  } catch (error) {
    await database.close();
    throw error;
  }
  return {
    embedded: database.embedded,
    async close() {
      await runtime().queue.stop({ timeout: 20_000 });
      await database.close();
    },
  };
}
