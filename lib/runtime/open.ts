import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { migrate } from "@/db/migrate";
import type { Db } from "@/db/client";
import { openDatabase } from "@/db/open";
import { installation } from "@/db/schema/workspaces";
import { openQueue } from "./queue";
import { runtime, setRuntime } from "./runtime";
import { deriveKey } from "./secrets";
import type { Settings } from "./settings";

function storedSecret(folder: string): string {
  const file = join(folder, "secret");
  if (!existsSync(file)) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(file, randomBytes(32).toString("hex"), { mode: 0o600, flag: "wx", flush: true });
  }
  return readFileSync(file, "utf8").trim();
}

async function adopt(db: Db, settings: Settings, packageFolder: string): Promise<void> {
  await migrate(db, join(packageFolder, "db", "migrations"));

  const secret = settings.secret ?? storedSecret(settings.dataFolder);
  const secretCheck = deriveKey(secret, "check").toString("hex");
  await db.insert(installation).values({ secretCheck }).onConflictDoNothing();
  const [installed] = await db.select().from(installation);
  if (installed?.secretCheck !== secretCheck) {
    throw new Error(
      "This database was set up with another secret. Set PLAYBOOTH_SECRET to that one.",
    );
  }

  // A failed query's error carries its parameters, which may be personal, so only its cause is kept.
  const log = pino({
    base: undefined,
    serializers: {
      err: (error: Error) => (error.cause instanceof Error ? error.cause : error).stack,
    },
  });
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

export interface Opened {
  embedded: boolean;
  close(): Promise<void>;
}

/**
 * Opens and migrates the database, and makes it the one that services use. A server needs the embedded
 * database to itself; any other command may visit the server that has it.
 */
export async function openRuntime(
  settings: Settings,
  packageFolder: string,
  { serving }: { serving: boolean },
): Promise<Opened> {
  const { databaseUrl: url, dataFolder: folder } = settings;
  if (!serving && !url && !existsSync(folder))
    throw new Error(`There is no database in ${folder}. Set PLAYBOOTH_DATA or DATABASE_URL.`);
  const database = await openDatabase({ url, folder });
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
