import { countOf, digitsIn, lowestDigit, only } from "./digit-set";
import { fittingTwice } from "./eliminations";
import type { Grid } from "./grid";
import type { Position } from "./position";

/** Far more than the hardest known puzzles take, yet a hopeless grid is given up in a moment. */
const MAX_GUESSES = 20_000;

type Guess = { cell: number; digit: number };

/** An empty cell with the fewest candidates, in a position that has no singles left. */
export function tightestCell({ shape, candidates }: Position): number {
  let tightest = 0;
  let fewest = Infinity;
  for (const cell of shape.cells) {
    const count = countOf(candidates[cell]!);
    if (count === 2) return cell;
    if (count > 0 && count < fewest) [tightest, fewest] = [cell, count];
  }
  return tightest;
}

/** A few guesses of which every solution bears out exactly one. */
function fork(position: Position): Guess[] {
  const cell = tightestCell(position);
  const digits = digitsIn(position.candidates[cell]!);
  const unit = digits.length > 2 && position.shape.units.find((at) => fittingTwice(position, at));
  if (!unit) return digits.map((digit) => ({ cell, digit }));
  const digit = lowestDigit(fittingTwice(position, unit));
  return position.placesFor(only(digit), unit.cells).map((cell) => ({ cell, digit }));
}

interface Search {
  solutions: Grid[];
  /** There may be solutions that it did not reach. */
  gaveUp: boolean;
}

/** Looks for up to `limit` solutions, and uses the position up. */
export function search(start: Position, limit: number): Search {
  const solutions: Grid[] = [];
  const pending = [start];
  for (let guesses = 0; pending.length > 0 && solutions.length < limit; guesses++) {
    if (guesses === MAX_GUESSES) return { solutions, gaveUp: true };
    const position = pending.pop()!.fillSingles();
    if (position.broken) continue;
    if (position.solved) solutions.push(position.grid);
    else
      for (const { cell, digit } of fork(position))
        pending.push(position.copy().place(cell, digit));
  }
  return { solutions, gaveUp: false };
}
