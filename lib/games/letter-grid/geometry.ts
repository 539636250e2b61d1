export const BLOCK = "#";

export type Direction = "across" | "down";

export interface Place {
  row: number;
  col: number;
}

/** What decides where words run. */
export interface Shape {
  grid: string[][];
  barsAbove?: Place[];
  barsBefore?: Place[];
}

/** Two or more cells in a line, numbered as crosswords are. A cell is its index in reading order. */
export interface Run extends Place {
  number: number;
  direction: Direction;
  cells: number[];
}

export const widthOf = (grid: string[][]): number => Math.max(0, ...grid.map((row) => row.length));

/** The grid in reading order, with short rows filled up by blocks. */
export function flatten(grid: string[][]): string[] {
  const cols = widthOf(grid);
  return grid.flatMap((row) => Array.from({ length: cols }, (_, col) => row[col] ?? BLOCK));
}

export const placeOf = (cell: number, cols: number): Place => ({
  row: Math.floor(cell / cols),
  col: cell % cols,
});

export const cellsAt = (places: Place[] | undefined, cols: number): Set<number> =>
  new Set(places?.filter(({ col }) => col < cols).map(({ row, col }) => row * cols + col));

export const turned = (direction: Direction): Direction =>
  direction === "across" ? "down" : "across";

/** All across, then all down. */
export function runsOf({ grid, barsAbove, barsBefore }: Shape): Run[] {
  const cols = widthOf(grid);
  const letters = flatten(grid);
  const bars = { across: cellsAt(barsBefore, cols), down: cellsAt(barsAbove, cols) };
  const steps = { across: 1, down: cols };
  const isOpen = (cell: number): boolean => (letters[cell] ?? BLOCK) !== BLOCK;
  const carriesOn = (cell: number, direction: Direction): boolean =>
    isOpen(cell) &&
    isOpen(cell - steps[direction]) &&
    !bars[direction].has(cell) &&
    (direction === "down" || cell % cols > 0);

  const runs: Record<Direction, Run[]> = { across: [], down: [] };
  let number = 0;
  for (const first of letters.keys()) {
    const starting = (["across", "down"] as const).filter(
      (direction) => !carriesOn(first, direction) && carriesOn(first + steps[direction], direction),
    );
    if (starting.length > 0) number++;
    for (const direction of starting) {
      const cells = [first];
      const step = steps[direction];
      for (let cell = first + step; carriesOn(cell, direction); cell += step) cells.push(cell);
      runs[direction].push({ number, direction, ...placeOf(first, cols), cells });
    }
  }
  return [...runs.across, ...runs.down];
}

export const spell = (cells: number[], letters: string[]): string =>
  cells.map((cell) => letters[cell]).join("");
