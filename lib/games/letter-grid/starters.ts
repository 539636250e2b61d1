import { countBy, maxBy } from "es-toolkit";
import type { AnswerKey } from "./answer-key";
import { type Place, placeOf } from "./geometry";
import { EFFORT, type Filling, narrowed, type Riddle, solve } from "./solver";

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

function knownFrom({ homes, letters }: AnswerKey, given: number[]): Filling {
  const known = new Set(given.map((cell) => homes[cell]));
  return letters.map((letter, cell) => (known.has(cell) ? letter : undefined));
}

/** The homes that another solution fills differently. All that are open, if the search gave up. */
function homesInDoubt(key: AnswerKey, riddle: Riddle, given: number[], effort: number): number[] {
  const { homes, letters, open } = key;
  const known = knownFrom(key, given);
  const unknown = open.filter((cell) => homes[cell] === cell && known[cell] === undefined);
  const differs = (filling: Filling): boolean =>
    unknown.some((home) => filling[home] !== letters[home]);
  const rival = solve(riddle, known, differs, effort);
  if (rival === "none") return [];
  return rival === "too-hard" ? unknown : unknown.filter((home) => rival[home] !== letters[home]);
}

/** Gives the letters that the most words share, until nothing is in doubt. */
function chooseStarters({ key, riddle, fewestStarters }: Clueless, effort: number): Proof {
  let posed = riddle();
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
    // Each search starts from what the letters given so far have ruled out.
    posed = narrowed(posed, knownFrom(key, given));
    const inDoubt = homesInDoubt(key, posed, given, effort);
    const next = maxBy(inDoubt, (home) => uses[home] ?? 0);
    if (next === undefined || given.length >= Math.min(MOST_STARTERS, byUse.length - 1))
      return { given, inDoubt };
    given.push(next);
  }
}

/** Tests the given cells, or chooses some. Moves wait for this, so a choice's searches share the effort of one. */
export const prove = (puzzle: Clueless, given?: number[]): Proof =>
  given
    ? { given, inDoubt: homesInDoubt(puzzle.key, puzzle.riddle(), given, EFFORT) }
    : chooseStarters(puzzle, EFFORT / MOST_STARTERS);

/** The given letters of a generated puzzle. */
export function givensFor(puzzle: Clueless): { givens: Place[] } | { impossible: string } {
  const { given, inDoubt } = chooseStarters(puzzle, EFFORT);
  if (inDoubt.length > 0)
    return { impossible: "These words leave several solutions. Use longer ones, or fewer." };
  return { givens: given.map((cell) => placeOf(cell, puzzle.key.cols)) };
}
