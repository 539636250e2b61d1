import { once } from "node:events";
import { join } from "node:path";
import { Semaphore } from "es-toolkit";
import type { GameConfig } from "@/lib/engine/game";
import { generators } from "@/lib/games/generators";
import { gameOf } from "@/lib/games/registry";
import { invalidField, parse } from "@/lib/runtime/failure";
import { runtime, singleton } from "@/lib/runtime/runtime";
import { randomSecret } from "@/lib/runtime/secrets";
import { allow, type Staff } from "@/lib/workspaces/staff";
import type { Generated, Job } from "./order";

const TIME_LIMIT_MS = 90_000;

/** One at a time, so that generating never takes more than a core from play. */
const turn = singleton("generation", () => new Semaphore(1));

async function inWorker(job: Job): Promise<Generated[]> {
  // Reached this way so that Next's bundler leaves the worker's file alone.
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  await turn().acquire();
  const worker = new Worker(join(runtime().packageFolder, "dist", "generation-worker.js"), {
    workerData: job,
  });
  try {
    return (await once(worker, "message", { signal: AbortSignal.timeout(TIME_LIMIT_MS) }))[0];
  } catch (error) {
    if ((error as Error).name !== "AbortError") throw error;
    return [{ impossible: "This took too long. Ask for fewer or smaller puzzles." }];
  } finally {
    turn().release();
    await worker.terminate();
  }
}

/** New puzzles, each with the settings of `game`. */
export async function generateLike(
  staff: Staff,
  game: GameConfig,
  order: Job["order"],
  count: number,
): Promise<GameConfig[]> {
  allow(staff, "edit");
  const puzzles = await inWorker({
    kind: game.kind,
    like: game,
    order,
    count,
    seed: randomSecret(),
  });
  return puzzles.map((puzzle) => {
    if ("impossible" in puzzle) throw invalidField("", puzzle.impossible);
    return parse(gameOf(game.kind).config, { ...game, ...puzzle });
  });
}

/** Whether a kind can fill rounds with no words from staff. */
export const generatesUnaided = async (kind: string): Promise<boolean> =>
  kind in generators && !(await generators[kind]!()).generator.needsWords;
