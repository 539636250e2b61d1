import type { Generator, Order } from "@/lib/engine/generator";
import { lettersOf } from "../puzzles/letters";
import { headwords } from "../words/dictionary";
import { MAX_WORD_LENGTH } from "../words/fields";
import { hasDictionary, NO_DICTIONARY } from "../words/has-dictionary";
import { keyboardFor } from "../words/keyboards";
import { type Config, isAnswerLength, LENGTH } from "./config";

function candidatesFor({ words, size, language }: Order): string[] {
  if (!words?.length)
    return headwords().filter(({ length }) => length === (size ?? LENGTH.default));
  return words
    .map(({ word }) => word)
    .filter((word) => {
      const letters = word.length > MAX_WORD_LENGTH ? [] : lettersOf(word, language);
      const { length } = letters;
      return (
        isAnswerLength(length) && length === (size ?? length) && keyboardFor(letters, language)
      );
    });
}

export const generator: Generator<Config> = {
  needsWords: false,

  orderLike({ answer }) {
    const { length } = lettersOf(answer, "en");
    return isAnswerLength(length) ? { size: length } : {};
  },

  generate(order, random) {
    const { size, words, language } = order;
    const range = `${LENGTH.min} to ${LENGTH.max}`;
    if (size !== undefined && !(Number.isInteger(size) && isAnswerLength(size)))
      return { impossible: `Use a size from ${range} letters.` };
    if (!words?.length && !hasDictionary(language)) return { impossible: NO_DICTIONARY };
    const candidates = candidatesFor(order);
    return candidates.length
      ? { kind: "word-guess", answer: random.pick(candidates) }
      : { impossible: `No word in the list has ${size ?? range} letters that players can type.` };
  },
};
