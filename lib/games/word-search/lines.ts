/** Row and column. Column 0 is where a line of text starts, so it is on the right in Arabic. */
export type Cell = [row: number, col: number];

export interface Line {
  from: Cell;
  to: Cell;
}

/** Each direction as a step in rows and columns. */
export const STEPS = {
  forward: [0, 1],
  down: [1, 0],
  "down-forward": [1, 1],
  "up-forward": [-1, 1],
  back: [0, -1],
  up: [-1, 0],
  "down-back": [1, -1],
  "up-back": [-1, -1],
} as const;

export type Direction = keyof typeof STEPS;
export const DIRECTIONS = Object.keys(STEPS) as Direction[];

export const runsBackwards = (direction: Direction): boolean =>
  direction === "up" || direction.endsWith("back");

/** The cells from one end to the other, or none if the line is not straight. */
export function cellsOn({ from: [row, col], to: [toRow, toCol] }: Line): Cell[] {
  const [down, across] = [toRow - row, toCol - col];
  if (down && across && Math.abs(down) !== Math.abs(across)) return [];
  return Array.from({ length: Math.max(Math.abs(down), Math.abs(across)) + 1 }, (_, at) => [
    row + at * Math.sign(down),
    col + at * Math.sign(across),
  ]);
}

export function lineFrom([row, col]: Cell, direction: Direction, length: number): Line {
  const [down, across] = STEPS[direction];
  return { from: [row, col], to: [row + down * (length - 1), col + across * (length - 1)] };
}

export const sameCell = (one: Cell, other: Cell): boolean =>
  one[0] === other[0] && one[1] === other[1];

/** Every line that spells the letters. */
export function linesSpelling(
  grid: string[][],
  letters: string[],
  directions: readonly Direction[] = DIRECTIONS,
): Line[] {
  const lines: Line[] = [];
  for (const [row, cells] of grid.entries()) {
    for (
      let col = cells.indexOf(letters[0]!);
      col >= 0;
      col = cells.indexOf(letters[0]!, col + 1)
    ) {
      for (const direction of directions) {
        const [down, across] = STEPS[direction];
        if (letters.every((letter, at) => grid[row + at * down]?.[col + at * across] === letter))
          lines.push(lineFrom([row, col], direction, letters.length));
      }
    }
  }
  return lines;
}

/** The same number for a line from either end. Rows and columns stay below 64. */
export function lineKey({ from, to }: Line): number {
  const [one, other] = [from[0] * 64 + from[1], to[0] * 64 + to[1]];
  return Math.min(one, other) * 4096 + Math.max(one, other);
}

/** The straight line from a cell that ends nearest to a point, since fingers wander. */
export function lineTowards(from: Cell, [row, col]: Cell, grid: string[][]): Line {
  const [down, across] = [row - from[0], col - from[1]];
  const eighth = Math.round(Math.atan2(down, across) / (Math.PI / 4)) * (Math.PI / 4);
  const [rowStep, colStep] = [Math.round(Math.sin(eighth)), Math.round(Math.cos(eighth))];
  const reach = Math.round((down * rowStep + across * colStep) / (rowStep ** 2 + colStep ** 2));
  const ends = Array.from({ length: reach + 1 }, (_, at): Cell => [
    from[0] + at * rowStep,
    from[1] + at * colStep,
  ]);
  return { from, to: ends.findLast(([row, col]) => grid[row]?.[col] !== undefined) ?? from };
}

export const textOn = (grid: string[][], line: Line): string =>
  cellsOn(line)
    .map(([row, col]) => grid[row]![col])
    .join("");
