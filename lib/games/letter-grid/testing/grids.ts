import type { Move } from "../config";
import { gridOf } from "../example";

/** Six words. Its mirror image across the diagonal holds the same ones. */
export const WAFFLE = gridOf("SPORT", "T#C#A", "ALERT", "R#A#T", "TANGY");

export const cellsOf = (grid: string[][]) =>
  grid
    .flatMap((cells, row) => cells.map((value, col) => ({ row, col, value })))
    .filter(({ value }) => value !== "#");

/** Right and wrong letters, every kind of help, and the moves that all puzzles take. */
export function gridMoves({ grid }: { grid: string[][] }) {
  const cells = cellsOf(grid);
  const moves: (Move | { type: "pause" | "resume" | "submit" })[] = [
    ...grid.map((_, row) => ({
      type: "enter" as const,
      cells: cells.filter((cell) => cell.row === row),
    })),
    ...cells.slice(0, 6).flatMap(({ row, col }): Move[] => [
      { type: "enter", cells: [{ row, col, value: col % 2 ? "" : "q" }] },
      { type: "reveal", scope: col % 2 ? "letter" : "word", row, col },
    ]),
    { type: "enter", cells },
    { type: "enter", cells: [{ row: 49, col: 49, value: "A" }] },
    { type: "reveal", scope: "grid" },
    { type: "check" },
    { type: "pause" },
    { type: "resume" },
    { type: "resume" },
    { type: "submit" },
  ];
  return moves;
}

/** The same grid in Cyrillic, so that every letter differs and the repeats stay. */
export const inOtherLetters = (grid: string[][]) =>
  grid.map((row) =>
    row.map((cell) => (cell === "#" ? cell : String.fromCharCode(0x410 + cell.charCodeAt(0) - 65))),
  );
