import { isPlainObject } from "es-toolkit";
import PgBoss from "pg-boss";
import type { Logger } from "pino";
import { type Db, sqlOf } from "@/db/client";
import { runtime } from "./runtime";

/** The seconds after which a job that has not ended is taken to have lost its server. */
const QUEUES = { "deliver-webhook": 30, regrade: 120, finalise: 120, "poll-feed": 120 };
export type QueueName = keyof typeof QUEUES;

/** The wait of a job that only finishes work which a stopped server left, so that it seldom finds any. */
export const TAKE_OVER_MS = 30_000;

/** postgres.js wants to open a transaction itself. */
const withoutTransaction = (script: string): string =>
  script.replace(/^\s*BEGIN;|COMMIT;\s*$/g, "");

/** Lets pg-boss use our connections, and so our transactions. */
function connectionFor(db: Db): PgBoss.Db {
  const sql = sqlOf(db);
  return {
    async executeSql(text, values: unknown[] = []) {
      if (!/^\s*BEGIN;/.test(text)) {
        const written = values.map((value) =>
          value instanceof Date
            ? value.toISOString()
            : isPlainObject(value)
              ? JSON.stringify(value)
              : (value ?? null),
        );
        return { rows: await sql.unsafe(text, written as never[]) };
      }
      await sql.begin((tx) => tx.unsafe(withoutTransaction(text)));
      return { rows: [] };
    },
  };
}

export async function openQueue(db: Db, log: Logger): Promise<PgBoss> {
  const queue = new PgBoss({
    db: connectionFor(db),
    schedule: false,
    maintenanceIntervalSeconds: 30,
    archiveCompletedAfterSeconds: 60,
    deleteAfterMinutes: 1,
  });
  queue.on("error", (error) =>
    log.error({ err: new Error(error.message) }, "the job queue failed"),
  );
  await db.transaction(async (tx) => {
    const sql = sqlOf(tx);
    // pg-boss would install itself, but servers that start together then trip over each other.
    await sql`select pg_advisory_xact_lock(hashtext('playbooth queues'))`;
    const [installed] = await sql`select from pg_namespace where nspname = 'pgboss'`;
    if (!installed) await sql.unsafe(withoutTransaction(PgBoss.getConstructionPlans()));
    for (const name of Object.keys(QUEUES))
      await sql`select pgboss.create_queue(${name}, '{"policy": "standard"}')`;
  });
  return queue.start();
}

/** The jobs exist only if `tx` commits. One whose server dies is run again. */
export async function enqueue(
  tx: Db,
  name: QueueName,
  jobs: { data: object; startAt?: number }[],
  queue: PgBoss = runtime().queue,
): Promise<void> {
  if (jobs.length === 0) return;
  await queue.insert(
    jobs.map(({ data, startAt }) => ({
      name,
      data,
      startAfter: startAt ? new Date(startAt) : undefined,
      retryLimit: 20,
      retryDelay: 2,
      retryBackoff: true,
      expireInSeconds: QUEUES[name],
    })),
    { db: connectionFor(tx) },
  );
}

/** Runs a queue's jobs, `atOnce` to a worker. A job that throws is tried again, and its neighbours are not. */
export async function work<Data>(
  name: QueueName,
  { atOnce = 1, workers = 1 },
  run: (data: Data, now: number) => Promise<unknown>,
): Promise<void> {
  const { queue, log } = runtime();
  const runOne = ({ id, data }: PgBoss.Job<Data>): Promise<unknown> =>
    run(data, Date.now()).catch((err) => {
      log.error({ err, queue: name }, "a job failed");
      return queue.fail(name, id);
    });
  for (let worker = 0; worker < workers; worker++) {
    await queue.work<Data>(name, { batchSize: atOnce, pollingIntervalSeconds: 1 }, (jobs) =>
      Promise.all(jobs.map(runOne)).then(() => undefined),
    );
  }
}
