import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";

export interface Embedded {
  socket: string;
  /** Whether this process runs the database. If not, the socket leads to the one that does. */
  hosted: boolean;
  close(): Promise<void>;
}

const LONGEST_SOCKET_PATH = 100;

function socketOf(folder: string): string {
  const name = `playbooth-${createHash("sha256").update(folder).digest("hex").slice(0, 16)}`;
  if (process.platform === "win32") return `\\\\.\\pipe\\${name}`;
  const inFolder = join(folder, "database.sock");
  // Not the temporary folder of the environment, on which two processes may disagree.
  return Buffer.byteLength(inFolder) <= LONGEST_SOCKET_PATH ? inFolder : `/tmp/${name}.sock`;
}

/** PGlite blocks the thread that it runs on, which would make honest answers late, so it gets its own. */
export async function openEmbedded(dataFolder: string): Promise<Embedded> {
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  const folder = realpathSync(dataFolder);
  const socket = socketOf(folder);
  const worker = new Worker(new URL("./embedded-worker.js", import.meta.url), {
    workerData: { socket, folder: join(folder, "database") },
  });
  const [{ hosted }] = await once(worker, "message");
  return {
    socket,
    hosted,
    async close() {
      if (hosted) {
        worker.postMessage("close");
        await once(worker, "message");
      }
      await worker.terminate();
    },
  };
}
