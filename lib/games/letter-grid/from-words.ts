import { uniqBy } from "es-toolkit";
import type { Order } from "@/lib/engine/generator";
import type { Random } from "@/lib/engine/random";
import { lettersOf } from "../puzzles/letters";
import { MAX_SIDE } from "../puzzles/moves";
import { MAX_WORDS } from "./config";
import { layOut } from "./layout";

interface Built {
  grid: string[][];
  unplaced: string[];
}

const LONGEST_NAME = 200;

/** Builds a grid from the order's words. Its `size` is the most rows or columns to use. */
export function gridFromWords(
  { words = [], language, size = MAX_SIDE }: Order,
  random: Random,
): Built | { impossible: string } {
  if (!Number.isInteger(size) || size < 2 || size > MAX_SIDE)
    return { impossible: `Use a size from 2 to ${MAX_SIDE}.` };
  const listed = uniqBy(
    words.map(({ word }) => ({ word, letters: lettersOf(word, language) })),
    ({ word, letters }) => letters.join("") || word,
  );
  if (listed.length > MAX_WORDS) return { impossible: `Use at most ${MAX_WORDS} words.` };

  const usable = listed.filter(({ letters }) => letters.length >= 2 && letters.length <= size);
  if (usable.length < 2)
    return { impossible: `Give at least two different words of 2 to ${size} letters.` };
  const spellings = usable.map(({ letters }) => letters);
  const { grid, placed } = layOut(spellings, size, random);
  if (placed.size < 2) return { impossible: "No two of these words cross. Add some that do." };

  const unplaced = listed.filter((word) => !placed.has(usable.indexOf(word)));
  return { grid, unplaced: unplaced.map(({ word }) => word.slice(0, LONGEST_NAME)) };
}
