import { type DigitSet, everyDigit, only } from "./digit-set";
import { type Shape, shapeOf, type Size } from "./shape";

/** The digit in each cell, row by row, or 0 where there is none. */
export type Grid = number[];

export const readGrid = (text: string): Grid => Array.from(text, (cell) => Number(cell) || 0);

export const writeGrid = (grid: Grid): string => grid.map((digit) => digit || ".").join("");

export const sizeOf = (grid: ArrayLike<unknown>): Size => Math.sqrt(grid.length) as Size;

export const shapeFor = (grid: ArrayLike<unknown>): Shape => shapeOf(sizeOf(grid));

/** For each empty cell, the digits that its row, column and box all lack. */
export function candidatesOf(grid: Grid): DigitSet[] {
  const { size, units, unitsAt } = shapeFor(grid);
  const taken = new Array<DigitSet>(units.length).fill(0);
  const candidates = grid.slice();
  for (let cell = 0; cell < grid.length; cell++) {
    if (!grid[cell]) continue;
    const { box, row, column } = unitsAt[cell]!;
    const digit = only(grid[cell]!);
    taken[box]! |= digit;
    taken[row]! |= digit;
    taken[column]! |= digit;
  }
  for (let cell = 0; cell < grid.length; cell++) {
    const { box, row, column } = unitsAt[cell]!;
    candidates[cell] = grid[cell]
      ? 0
      : everyDigit(size) & ~(taken[box]! | taken[row]! | taken[column]!);
  }
  return candidates;
}

/** The cells whose digit is repeated in their row, column or box. */
export function clashesIn(grid: Grid): number[] {
  const { cells, peers } = shapeFor(grid);
  return cells.filter((cell) => grid[cell] && peers[cell]!.some((at) => grid[at] === grid[cell]));
}
