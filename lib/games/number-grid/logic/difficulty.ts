import { eliminate } from "./eliminations";
import type { Grid } from "./grid";
import { Position } from "./position";

export const DIFFICULTIES = ["easy", "medium", "hard", "expert"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Naked singles solve every 4 × 4 puzzle there is. */
export const difficultiesAt = (size: number): readonly Difficulty[] =>
  size === 4 ? ["easy"] : DIFFICULTIES;

/** The reasoning that a puzzle with one solution needs. */
export function difficultyOf(givens: Grid): Difficulty {
  const position = Position.of(givens);
  if (position.fillNakedSingles().solved) return "easy";
  if (position.fillSingles().solved) return "medium";
  while (eliminate(position)) if (position.fillSingles().solved) return "hard";
  return "expert";
}
