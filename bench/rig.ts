import { execFileSync } from "node:child_process";
import type { Sql } from "postgres";
import type { Postgres } from "@/lib/testing/postgres";
import { Server } from "@/lib/testing/server";

const METRICS_KEY = "a-metrics-key-that-only-the-bench-uses";
const SECRET = crypto.randomUUID();

export interface Rig {
  postgres: Postgres;
  sql: Sql;
}

/** A server of its own for each measurement, so that none inherits another's memory. Without a rig it is embedded. */
export async function* withServer<Item>(
  rig: Rig | undefined,
  measure: (server: Server) => AsyncIterable<Item>,
  { metered = false } = {},
): AsyncIterable<Item> {
  const server = await Server.start({
    DATABASE_URL: rig?.postgres.url,
    PLAYBOOTH_SECRET: SECRET,
    PLAYBOOTH_METRICS_KEY: metered ? METRICS_KEY : undefined,
  });
  try {
    yield* measure(server);
  } finally {
    await server.stop();
  }
}

export const megabytesOf = ({ process: { pid } }: Server): number =>
  Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024;

/** The seconds that `work` takes, and by how many megabytes the server grows meanwhile. */
export async function watched(
  server: Server,
  work: () => Promise<unknown>,
): Promise<{ seconds: number; growth: number }> {
  const sizes = [megabytesOf(server)];
  const watch = setInterval(() => sizes.push(megabytesOf(server)), 200);
  const began = performance.now();
  await work().finally(() => clearInterval(watch));
  return { seconds: (performance.now() - began) / 1000, growth: Math.max(...sizes) - sizes[0]! };
}

/** The milliseconds of CPU that a metered server spends on each of `count` jobs. */
export async function cpuEach(
  { url }: Server,
  count: number,
  work: () => Promise<unknown>,
): Promise<number> {
  async function used(): Promise<number> {
    const reply = await fetch(`${url}/api/metrics`, {
      headers: { authorization: `Bearer ${METRICS_KEY}` },
    });
    return 1000 * Number(/^process_cpu_seconds_total (\S+)/m.exec(await reply.text())![1]);
  }
  const before = await used();
  await work();
  return ((await used()) - before) / count;
}
