import { z } from "zod";
import { MAX_CELL_LENGTH, MAX_SIDE } from "../puzzles/moves";
import { contestFields, scoringFields } from "../puzzles/settings";
import { wordList } from "../words/fields";
import { DIRECTIONS } from "./lines";

export const MIN_SIDE = 4;
export const MAX_WORDS = 200;

const TOO_LARGE = `Use at most ${MAX_SIDE} rows and columns.`;
const row = z.array(z.string().max(MAX_CELL_LENGTH)).max(MAX_SIDE, TOO_LARGE);

export const config = z.strictObject({
  kind: z.literal("word-search"),
  ...scoringFields,
  ...contestFields,
  directions: z
    .array(z.enum(DIRECTIONS))
    .max(DIRECTIONS.length)
    .default(() => [...DIRECTIONS])
    .describe("`forward` is the way that the grid's letters are read."),
  grid: z.array(row).max(MAX_SIDE, TOO_LARGE).default([]).describe("Rows of single letters."),
  words: wordList(MAX_WORDS),
  unplaced: wordList(MAX_WORDS).describe("Words that the generator found no room for."),
});

export type Config = z.output<typeof config>;
