import { chunk, groupBy, maxBy } from "es-toolkit";
import type { Generator, Order } from "@/lib/engine/generator";
import type { Random } from "@/lib/engine/random";
import { gridFromWords } from "../letter-grid/from-words";
import { BLOCK, flatten, runsOf } from "../letter-grid/geometry";
import { solve } from "../letter-grid/solver";
import { givensFor } from "../letter-grid/starters";
import { headwords } from "../words/dictionary";
import { hasDictionary, NO_DICTIONARY } from "../words/has-dictionary";
import type { Config } from "./config";
import { lattice } from "./lattice";
import { codewordOf } from "./riddle";
import { DEFAULT_SIZE, SIZES } from "./sizes";

/** Of this many grids, the one that uses most of the alphabet is kept. */
const DRAFTS = 8;
const MOST_TRIES = 60;
const RARE_LETTERS = [..."JQXZKVW"];

function draft(size: number, random: Random): string[][] | undefined {
  const grid = lattice(size, random);
  const shuffled = random.shuffle(headwords());
  // The solver tries words in order, so those that come first are likely to get in.
  const rare = RARE_LETTERS.map((letter) => shuffled.find((word) => word.includes(letter))!);
  const byLength = groupBy([...new Set([...rare, ...shuffled])], (word) => word.length);
  const slots = runsOf({ grid }).map(({ cells }) => ({
    unknowns: cells,
    candidates: byLength[cells.length] ?? [],
  }));
  const filling = solve({ slots, once: "word" }, []);
  if (typeof filling === "string") return undefined;
  return chunk(
    flatten(grid).map((_, cell) => filling[cell] ?? BLOCK),
    size,
  );
}

function gridFromDictionary(
  { language, size = DEFAULT_SIZE }: Order,
  random: Random,
): ReturnType<typeof gridFromWords> {
  if (!hasDictionary(language)) return { impossible: NO_DICTIONARY };
  if (!SIZES.includes(size)) return { impossible: `Use one of these sizes: ${SIZES.join(", ")}.` };
  const drafts: string[][][] = [];
  for (let tries = 0; tries < MOST_TRIES && drafts.length < DRAFTS; tries++) {
    const grid = draft(size, random);
    if (grid) drafts.push(grid);
  }
  const grid = maxBy(drafts, (rows) => new Set(rows.flat()).size);
  return grid ? { grid, unplaced: [] } : { impossible: "No grid came out. Try again." };
}

export const generator: Generator<Config> = {
  needsWords: false,
  orderLike: ({ grid }) => (SIZES.includes(grid.length) ? { size: grid.length } : {}),

  generate(order, random) {
    const built = (order.words?.length ? gridFromWords : gridFromDictionary)(order, random);
    if ("impossible" in built) return built;
    const given = givensFor(codewordOf(built, order.language));
    return "impossible" in given ? given : { kind: "codeword", ...built, ...given };
  },
};
