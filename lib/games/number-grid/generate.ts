import type { Order } from "@/lib/engine/generator";
import type { Random } from "@/lib/engine/random";
import { DIFFICULTIES, difficultiesAt, difficultyOf } from "./logic/difficulty";
import { readGrid, sizeOf, writeGrid } from "./logic/grid";
import { makePuzzle } from "./logic/make-puzzle";
import { isSize } from "./logic/shape";
import { solve } from "./logic/solve";

export function orderLike({ givens }: { givens: string }): Partial<Order> {
  const grid = readGrid(givens);
  const size = sizeOf(grid);
  return solve(grid).is === "sound" ? { size, difficulty: difficultyOf(grid) } : { size };
}

export function generateGrid<Kind extends string>(
  kind: Kind,
  { size = 9, difficulty: wanted = size === 4 ? "easy" : "medium" }: Order,
  random: Random,
): { kind: Kind; givens: string } | { impossible: string } {
  if (!isSize(size)) return { impossible: "Use a size of 4, 6 or 9." };
  const difficulty = DIFFICULTIES.find((known) => known === wanted);
  if (!difficulty) return { impossible: "Use a difficulty of easy, medium, hard or expert." };
  if (!difficultiesAt(size).includes(difficulty)) {
    return {
      impossible: `No ${size} × ${size} puzzle is ${difficulty}. Choose easy, or a larger size.`,
    };
  }
  return { kind, givens: writeGrid(makePuzzle(size, difficulty, random)) };
}
