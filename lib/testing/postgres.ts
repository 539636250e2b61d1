import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findPostgres } from "../../scripts/system-tools.mjs";

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

export const scratchFolder = (): string => mkdtempSync(join(tmpdir(), "playbooth-"));

/** PostgreSQL and PgBouncer refuse to run as root. */
export const isRoot = process.getuid?.() === 0;
const asUser = isRoot ? ["runuser", "-u", "nobody", "--"] : [];

export interface Postgres {
  url: string;
  binaries: string;
  /** Ends it without a checkpoint, and starts it again. */
  crash(): void;
  stop(): void;
}

/** A throwaway PostgreSQL on loopback. Tests do without fsync; the benchmark keeps it. */
export async function startPostgres({ durable = false } = {}): Promise<Postgres> {
  const binaries = findPostgres();
  if (!binaries) throw new Error("PostgreSQL's programs were not found. `npm test` installs them.");
  const folder = scratchFolder();
  chmodSync(folder, 0o777);
  const [data, port] = [join(folder, "data"), await freePort()];
  const tool = (name: string, ...args: string[]) => {
    const [program, ...rest] = [...asUser, join(binaries, name), ...args];
    execFileSync(program!, rest, { cwd: folder, stdio: "pipe" });
  };
  tool(
    "initdb",
    "-D",
    data,
    "-A",
    "trust",
    "-U",
    "postgres",
    "-E",
    "UTF8",
    "--locale=C",
    "--no-sync",
  );
  const control = (...command: string[]) =>
    tool("pg_ctl", "-D", data, "-l", join(folder, "log"), "-w", ...command);
  control("-o", `-p ${port} -k ${folder} -h 127.0.0.1 ${durable ? "" : "-F"}`, "start");
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    binaries,
    crash: () => control("-m", "immediate", "restart"),
    stop() {
      control("-m", "immediate", "stop");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
