import { z } from "zod";
import { Unreadable } from "@/lib/engine/reader";
import { parseIpuz, scalar } from "../puzzles/ipuz";
import { isSize } from "./logic/shape";

const value = scalar.nullish();
const cell = z.union([
  value,
  z.object({ value, given: value }).transform(({ value, given }) => given ?? value),
]);
const grid = z.array(z.array(cell));

const file = z.object({
  charset: z.string().default("123456789"),
  empty: scalar.default("0"),
  boxes: z.boolean().default(true),
  zones: z.array(z.unknown()).default([]),
  cages: z.array(z.unknown()).default([]),
  puzzle: grid,
  solution: grid.nullish(),
});

export function readIpuz(json: string): { givens: string; solution?: string } {
  const wanted = { name: "a plain sudoku", kinds: /^sudoku(\/wordoku)?$/ };
  const { charset, empty, boxes, zones, cages, puzzle, solution } = parseIpuz(json, wanted, file);
  if (!boxes || zones.length + cages.length > 0)
    throw new Unreadable("This sudoku has cages or boxes of its own, which cannot be played.");
  const size = puzzle.length;
  if (!isSize(size) || puzzle.some(({ length }) => length !== size))
    throw new Unreadable("A sudoku is 4 × 4, 6 × 6 or 9 × 9, and this one is not.");

  const signs = [...charset].slice(0, size);
  function digitOf(sign?: string | null): number | "." {
    if (sign && signs.includes(sign)) return signs.indexOf(sign) + 1;
    if (!sign || sign === empty) return ".";
    throw new Unreadable(`"${sign.slice(0, 20)}" is not one of this sudoku's ${size} signs.`);
  }
  const written = (rows: typeof puzzle): string => rows.flat().map(digitOf).join("");
  return { givens: written(puzzle), solution: solution ? written(solution) : undefined };
}
