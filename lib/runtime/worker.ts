import { once } from "node:events";
import { join } from "node:path";
import { Semaphore } from "es-toolkit";
import { Failure } from "./failure";
import { runtime, singleton } from "./runtime";

const TIME_LIMIT_MS = 90_000;
const HEAP_MB = 1024;

/** One at a time, so that staff's work never takes more than a core from play. */
const turn = singleton("worker", () => new Semaphore(1));

/** Runs one of the bundled workers, and resolves with what it posts. `cancelled` ends it at once. */
export async function inWorker<Reply>(
  name: "generation" | "import",
  workerData: unknown,
  cancelled?: AbortSignal,
): Promise<Reply> {
  // Reached this way so that Next's bundler leaves the worker's file alone.
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  await turn().acquire();
  const worker = new Worker(join(runtime().packageFolder, "dist", `${name}-worker.js`), {
    workerData,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  const timeUp = AbortSignal.timeout(TIME_LIMIT_MS);
  try {
    const signal = cancelled ? AbortSignal.any([timeUp, cancelled]) : timeUp;
    return (await once(worker, "message", { signal }))[0];
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "ABORT_ERR" && code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    throw new Failure("too-large", "This is too much work for one go. Try it in smaller parts.");
  } finally {
    turn().release();
    await worker.terminate();
  }
}
