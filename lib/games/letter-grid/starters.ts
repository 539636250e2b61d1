import { countBy, maxBy } from "es-toolkit";
import type { AnswerKey } from "./answer-key";
import { type Place, placeOf } from "./geometry";
import { EFFORT, type Riddle, solve } from "./solver";

/** A puzzle without clues, which its given letters alone must pin down to one solution. */
export interface Clueless {
  key: AnswerKey;
  /** Its unknowns are the key's homes. */
  riddle(): Riddle;
  /** How many letters a player needs for a start, even where none is needed for certainty. */
  fewestStarters: number;
}

export interface Proof {
  /** The cells that players start with. */
  given: number[];
  /** Empty when they leave one solution. */
  inDoubt: number[];
}

/** More would give most of a puzzle away, and it bounds the search. */
const MOST_STARTERS = 12;

/** The homes that another solution fills differently. All that are open, if the search gave up. */
function homesInDoubt(
  { homes, letters, open }: AnswerKey,
  riddle: Riddle,
  given: number[],
  effort: number,
): number[] {
  const known = new Set(given.map((cell) => homes[cell]));
  const unknown = open.filter((cell) => homes[cell] === cell && !known.has(cell));
  const rival = solve(
    riddle,
    letters.map((letter, cell) => (known.has(cell) ? letter : undefined)),
    (filling) => unknown.some((home) => filling[home] !== letters[home]),
    effort,
  );
  if (rival === "none") return [];
  return rival === "too-hard" ? unknown : unknown.filter((home) => rival[home] !== letters[home]);
}

/** Gives the letters that the most words share, until nothing is in doubt. */
function chooseStarters({ key, riddle, fewestStarters }: Clueless, effort: number): Proof {
  const posed = riddle();
  const uses = countBy(
    posed.slots.flatMap(({ unknowns }) => unknowns),
    (home) => home,
  );
  const byUse = Object.keys(uses)
    .map(Number)
    .sort((one, other) => uses[other]! - uses[one]!);
  // Every second one, since the commonest three are often all vowels.
  const given = byUse.filter((_, rank) => rank % 2 === 1).slice(0, fewestStarters);
  for (;;) {
    const inDoubt = homesInDoubt(key, posed, given, effort);
    const next = maxBy(inDoubt, (home) => uses[home] ?? 0);
    if (next === undefined || given.length >= Math.min(MOST_STARTERS, byUse.length - 1))
      return { given, inDoubt };
    given.push(next);
  }
}

/** Tests the given cells, or chooses some. Moves wait for this, so a choice's many searches are short. */
export const prove = (puzzle: Clueless, given?: number[]): Proof =>
  given
    ? { given, inDoubt: homesInDoubt(puzzle.key, puzzle.riddle(), given, EFFORT) }
    : chooseStarters(puzzle, EFFORT / 6);

/** The given letters of a generated puzzle. */
export function givensFor(puzzle: Clueless): { givens: Place[] } | { impossible: string } {
  const { given, inDoubt } = chooseStarters(puzzle, EFFORT);
  if (inDoubt.length > 0)
    return { impossible: "These words leave several solutions. Use longer ones, or fewer." };
  return { givens: given.map((cell) => placeOf(cell, puzzle.key.cols)) };
}
