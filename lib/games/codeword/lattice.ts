import { countBy, range } from "es-toolkit";
import type { Random } from "@/lib/engine/random";
import { BLOCK, flatten, placeOf, type Run, runsOf } from "../letter-grid/geometry";

const SHORTEST_WORD = 4;
/** A longer word is cut wherever the grid stays sound. */
const LONGEST_WORD = 8;

function isConnected([first, ...others]: Run[]): boolean {
  const reached = new Set(first?.cells);
  let apart = others;
  for (let before = Infinity; apart.length < before;) {
    before = apart.length;
    apart = apart.filter(({ cells }) => {
      if (!cells.some((cell) => reached.has(cell))) return true;
      for (const cell of cells) reached.add(cell);
      return false;
    });
  }
  return apart.length === 0;
}

/** Every cell is in a word, and every word is long enough and crossed twice. */
function isSound(grid: string[][]): boolean {
  const runs = runsOf({ grid });
  const words = countBy(
    runs.flatMap(({ cells }) => cells),
    (cell) => cell,
  );
  const isFair = ({ cells }: Run): boolean =>
    cells.length >= SHORTEST_WORD && cells.filter((cell) => words[cell] === 2).length >= 2;
  return (
    runs.every(isFair) &&
    flatten(grid).every((letter, cell) => letter === BLOCK || cell in words) &&
    isConnected(runs)
  );
}

/** Blocks a cell and the one that a half turn of the grid puts in its place. */
function withBlocks(grid: string[][], cell: number): string[][] {
  const next = grid.map((row) => [...row]);
  for (const blocked of [cell, grid.length ** 2 - 1 - cell]) {
    const { row, col } = placeOf(blocked, grid.length);
    next[row]![col] = BLOCK;
  }
  return next;
}

/** An empty symmetrical grid of an odd size, with words in every second row and column. */
export function lattice(size: number, random: Random): string[][] {
  let grid: string[][] = range(size).map((row) =>
    range(size).map((col) => (row % 2 && col % 2 ? BLOCK : "")),
  );
  for (const cell of random.shuffle(range(size ** 2))) {
    const isLong = ({ cells }: Run): boolean => cells.length > LONGEST_WORD && cells.includes(cell);
    if (!runsOf({ grid }).some(isLong)) continue;
    const cut = withBlocks(grid, cell);
    if (isSound(cut)) grid = cut;
  }
  return grid;
}
