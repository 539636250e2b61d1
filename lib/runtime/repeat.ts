import { setTimeout as sleep } from "node:timers/promises";
import { runtime } from "./runtime";

/** Runs `work` again and again, with a rest between, and resolves once `stop` has ended it. */
export async function repeat(
  name: string,
  restMs: number,
  work: (now: number) => Promise<unknown>,
  stop: AbortSignal,
): Promise<void> {
  while (!stop.aborted) {
    await work(Date.now()).catch((err) => runtime().log.error({ err }, `${name} failed`));
    await sleep(restMs, undefined, { signal: stop }).catch(() => undefined);
  }
}
