import { z } from "zod";
import { scoringFields } from "../puzzles/settings";
import { wordList, writtenWord } from "../words/fields";

export const MAX_WORDS = 500;

export const config = z.strictObject({
  kind: z.literal("word-flower"),
  ...scoringFields,
  centre: writtenWord.default("").describe("The letter that every word uses."),
  letters: writtenWord.default("").describe("The other six."),
  words: wordList(MAX_WORDS),
});

export type Config = z.output<typeof config>;
