import { pickBy } from "es-toolkit";
import { type Skipped, Unreadable } from "@/lib/engine/reader";
import { BLOCK, type Place, placeOf } from "../../letter-grid/geometry";
import { nameCell } from "../../letter-grid/problems";
import { MAX_CELL_LENGTH } from "../../puzzles/moves";
import type { Config } from "../config";
import { type Cell, NO_SOLUTION } from "./sheet";

type Drawing = Pick<Config, "grid" | "givens" | "voids" | "circles" | "barsAbove" | "barsBefore">;

const letterOf = ({ letter = "" }: Cell): string => letter.trim().normalize();

function faultOf(cell: Cell): string | undefined {
  const letter = letterOf(cell);
  if (!letter) return "has no solution";
  if (letter.length > MAX_CELL_LENGTH) return `holds more than ${MAX_CELL_LENGTH} letters`;
  return /^#$|[\p{Cc}\p{Cs}]/u.test(letter) ? "holds a sign that cannot be played" : undefined;
}

function checkLetters(cells: Cell[], cols: number): void {
  // A crossword that is handed out for a contest has one filler in every cell.
  if (new Set(cells.filter(({ gap }) => !gap).map(letterOf)).size < 2)
    throw new Unreadable(NO_SOLUTION);
  for (const [index, cell] of cells.entries()) {
    const fault = !cell.gap && faultOf(cell);
    if (fault) throw new Unreadable(`The cell in ${nameCell(index, cols)} ${fault}.`);
  }
}

/** The grid and its marks. `backwards` is for a file that stores a right-to-left grid as it looks. */
export function drawingOf(rows: Cell[][], backwards: boolean): Drawing {
  const cols = rows[0]?.length ?? 0;
  const cells = rows.flat();
  checkLetters(cells, cols);
  const placesOf = (test: (cell: Cell, index: number) => boolean | undefined): Place[] =>
    cells.flatMap((cell, index) => (test(cell, index) ? placeOf(index, cols) : []));
  const isBarred = (
    cell: Cell,
    side: string,
    neighbour: Cell | undefined,
    facing: string,
  ): boolean =>
    Boolean(
      neighbour && !cell.gap && (cell.bars?.includes(side) || neighbour.bars?.includes(facing)),
    );
  const [before, after] = backwards ? ["R", "L"] : ["L", "R"];
  const marks = {
    givens: placesOf(({ given }) => given),
    voids: placesOf(({ gap }) => gap === "void"),
    circles: placesOf(({ circle, shaded }) => circle || shaded),
    barsAbove: placesOf((cell, at) => isBarred(cell, "T", cells[at - cols], "B")),
    barsBefore: placesOf(
      (cell, at) => at % cols > 0 && isBarred(cell, before, cells[at - 1], after),
    ),
  };
  return {
    grid: rows.map((row) => row.map((cell) => (cell.gap ? BLOCK : letterOf(cell)))),
    ...pickBy(marks, ({ length }) => length > 0),
  };
}

const UNDRAWN = [
  ["shaded", "Shading is not kept. Shaded cells are circled."],
  ["decorated", "Pictures and corner marks in cells are not kept."],
] as const;

export const undrawn = (cells: Cell[]): Skipped[] =>
  UNDRAWN.flatMap(([mark, why]) =>
    cells.some((cell) => cell[mark]) ? { where: "Grid", why } : [],
  );
