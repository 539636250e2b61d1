import type { Random } from "@/lib/engine/random";
import { type Difficulty, difficultyOf } from "./difficulty";
import { countOf, digitsIn, only } from "./digit-set";
import { type Grid, shapeFor } from "./grid";
import { Position } from "./position";
import { search } from "./search";
import { type Shape, shapeOf, type Size } from "./shape";

/** The share of cells that stay given at least. A bare grid is a slog even if each step is simple. */
const LEAST_GIVEN: Record<Difficulty, number> = { easy: 0.44, medium: 0.34, hard: 0, expert: 0 };

/** Starts afresh at a dead end, which is rare enough to cost less than keeping a way back. */
function fullGrid(shape: Shape, random: Random): Grid {
  for (;;) {
    const position = Position.of(shape.cells.map(() => 0));
    for (const cell of shape.cells) {
      if (position.grid[cell] || position.broken) continue;
      position.place(cell, random.pick(digitsIn(position.candidates[cell]!))).fillNakedSingles();
    }
    if (!position.broken) return position.grid;
  }
}

/** Whether the cell's peers hold every digit but one. It spares half of all the solving. */
function isObvious(givens: Grid, cell: number): boolean {
  const { size, peers } = shapeFor(givens);
  let seen = 0;
  for (const peer of peers[cell]!) if (givens[peer]) seen |= only(givens[peer]);
  return countOf(seen) === size - 1;
}

/** Whether the givens leave the cell no digit but this one. */
function isForced(givens: Grid, cell: number, digit: number): boolean {
  const position = Position.of(givens);
  position.ruleOut(cell, only(digit));
  const { solutions, gaveUp } = search(position, 1);
  return solutions.length === 0 && !gaveUp;
}

/** Empties a cell of a sound puzzle, and tells whether that is still sound and not too hard. */
function survivesEmptying(givens: Grid, cell: number, difficulty: Difficulty): boolean {
  const digit = givens[cell]!;
  givens[cell] = 0;
  if (!digit || isObvious(givens, cell)) return true;
  if (difficulty === "easy") return Position.of(givens).fillNakedSingles().solved;
  if (difficulty === "medium") return Position.of(givens).fillSingles().solved;
  return difficulty === "hard" ? difficultyOf(givens) !== "expert" : isForced(givens, cell, digit);
}

/** Empties cells in opposite pairs, so that the pattern looks the same upside down. */
function dig(solution: Grid, difficulty: Difficulty, random: Random): Grid {
  const givens = solution.slice();
  const firstHalf = [...solution.keys()].slice(0, Math.ceil(solution.length / 2));
  let spare = solution.length * (1 - LEAST_GIVEN[difficulty]);
  for (const cell of random.shuffle(firstHalf)) {
    if (spare < 2) break;
    const pair = [cell, solution.length - 1 - cell];
    if (pair.every((at) => survivesEmptying(givens, at, difficulty))) spare -= 2;
    else for (const at of pair) givens[at] = solution[at]!;
  }
  return givens;
}

/** The givens of a puzzle with one solution and exactly this difficulty, which its size must allow. */
export function makePuzzle(size: Size, difficulty: Difficulty, random: Random): Grid {
  for (;;) {
    const givens = dig(fullGrid(shapeOf(size), random), difficulty, random);
    if (difficultyOf(givens) === difficulty) return givens;
  }
}
