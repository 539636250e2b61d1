import { isPlainObject } from "es-toolkit";
import PgBoss from "pg-boss";
import type { Logger } from "pino";
import { type Db, sqlOf } from "@/db/client";
import { runtime } from "./runtime";

const QUEUES = ["deliver-webhook", "regrade", "finalise", "poll-feed"] as const;
export type QueueName = (typeof QUEUES)[number];

/** The wait of a job that only finishes work which a stopped server left, so that it seldom finds any. */
export const TAKE_OVER_MS = 30_000;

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
      // postgres.js wants to open a transaction itself.
      await sql.begin((tx) => tx.unsafe(text.replace(/^\s*BEGIN;|COMMIT;\s*$/g, "")));
      return { rows: [] };
    },
  };
}

export async function openQueue(db: Db, log: Logger): Promise<PgBoss> {
  const queue = new PgBoss({ db: connectionFor(db), schedule: false });
  queue.on("error", (error) =>
    log.error({ err: new Error(error.message) }, "the job queue failed"),
  );
  await queue.start();
  await db.transaction(async (tx) => {
    const sql = sqlOf(tx);
    // Servers that start together would otherwise deadlock over the queues' tables.
    await sql`select pg_advisory_xact_lock(hashtext('playbooth queues'))`;
    for (const name of QUEUES)
      await sql`select pgboss.create_queue(${name}, '{"policy": "standard"}')`;
  });
  return queue;
}

/** The jobs exist only if `tx` commits. One whose server dies is run again. */
export async function enqueue(
  tx: Db,
  name: QueueName,
  jobs: { data: object; startAt?: number }[],
): Promise<void> {
  if (jobs.length === 0) return;
  await runtime().queue.insert(
    jobs.map(({ data, startAt }) => ({
      name,
      data,
      startAfter: startAt ? new Date(startAt) : undefined,
      retryLimit: 20,
      retryDelay: 2,
      retryBackoff: true,
      expireInSeconds: 120,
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
