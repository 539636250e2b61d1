import type { GameConfig } from "@/lib/engine/game";
import { generators } from "@/lib/games/generators";
import { gameOf } from "@/lib/games/registry";
import { invalidField } from "@/lib/runtime/failure";
import { parse } from "@/lib/runtime/parse";
import { randomSecret } from "@/lib/runtime/secrets";
import { inWorker } from "@/lib/runtime/worker";
import { allow, type Staff } from "@/lib/workspaces/staff";
import type { Generated, Job } from "./order";

/** New puzzles, each with the settings of `game`. */
export async function generateLike(
  staff: Staff,
  game: GameConfig,
  order: Job["order"],
  count: number,
): Promise<GameConfig[]> {
  allow(staff, "edit");
  const puzzles = await inWorker<Generated[]>("generation", {
    kind: game.kind,
    like: game,
    order,
    count,
    seed: randomSecret(),
  } satisfies Job);
  return puzzles.map((puzzle) => {
    if ("impossible" in puzzle) throw invalidField("", puzzle.impossible);
    return parse(gameOf(game.kind).config, { ...game, ...puzzle });
  });
}

/** Whether a kind can fill rounds with no words from staff. */
export const generatesUnaided = async (kind: string): Promise<boolean> =>
  kind in generators && !(await generators[kind]!()).generator.needsWords;
