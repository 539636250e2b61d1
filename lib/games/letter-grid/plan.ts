import { directionOfLetters } from "../puzzles/letters";
import {
  BLOCK,
  cellsAt,
  type Direction,
  flatten,
  type Place,
  runsOf,
  type Shape,
  widthOf,
} from "./geometry";

export interface Square {
  /** A void is a gap in the grid's outline, where a block is drawn. */
  gap?: "block" | "void";
  label?: string;
  circle?: true;
  barAbove?: true;
  barBefore?: true;
}

export interface Line {
  direction: Direction;
  cells: number[];
}

/** How a grid is drawn, without its letters. */
export interface Plan {
  cols: number;
  dir: "ltr" | "rtl";
  squares: Square[];
  lines: Line[];
}

export interface Drawing extends Shape {
  voids?: Place[];
  circles?: Place[];
  clues?: (Place & { number: number | string })[];
}

/** A loose grid with more blocks than this would be mostly ink, so it is drawn without them. */
const MOST_BLOCKS = 0.42;

export function planOf(drawing: Drawing): Plan {
  const cols = widthOf(drawing.grid);
  const letters = flatten(drawing.grid);
  const voids = cellsAt(drawing.voids, cols);
  const blocks = letters.filter((letter) => letter === BLOCK).length;
  const isLoose = voids.size === 0 && blocks > MOST_BLOCKS * letters.length;
  const squares = letters.map((letter, cell): Square => {
    if (letter !== BLOCK) return {};
    return { gap: isLoose || voids.has(cell) ? "void" : "block" };
  });

  const marks = [
    ["circle", drawing.circles],
    ["barAbove", drawing.barsAbove],
    ["barBefore", drawing.barsBefore],
  ] as const;
  for (const [mark, places] of marks)
    for (const cell of cellsAt(places, cols))
      if (letters[cell] !== undefined) squares[cell]![mark] = true;

  const runs = runsOf(drawing);
  const starts = new Set(runs.map(({ cells }) => cells[0]));
  for (const { row, col, number } of drawing.clues ?? []) {
    const cell = row * cols + col;
    // A clue numbered "5/3" starts in the square numbered 5.
    if (starts.has(cell)) squares[cell]!.label ??= String(number).split(/[\s,/-]/)[0];
  }

  const lines = runs.map(({ direction, cells }) => ({ direction, cells }));
  return { cols, dir: directionOfLetters(letters.join("")), squares, lines };
}
