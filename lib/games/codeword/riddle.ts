import { groupBy, mapValues, once } from "es-toolkit";
import type { Language } from "@/lib/texts/catalogue";
import { answerKeyOf, wordsOf } from "../letter-grid/answer-key";
import type { Shape } from "../letter-grid/geometry";
import type { Riddle, Spelling } from "../letter-grid/solver";
import type { Clueless } from "../letter-grid/starters";
import { hasDictionary } from "../words/has-dictionary";
import { EVERYDAY, FAMILIAR } from "../words/word-lists";

/** Where a word repeats its letters, which is all that its numbers tell. */
const patternOf = (word: Spelling): string =>
  Array.from(word, (letter) => word.indexOf(letter)).join();

const dictionary = once(() => {
  const words = [...EVERYDAY, ...FAMILIAR].flat().filter((word) => /^[a-z]{2,}$/.test(word));
  return groupBy(
    words.map((word) => word.toUpperCase()),
    patternOf,
  );
});

/** Without a dictionary nothing shows that three are enough, so players get more. */
const FEWEST_STARTERS = { checked: 3, unchecked: 5 };

/** Any word of the dictionary or of the grid may stand wherever its pattern fits. */
export function codewordOf(shape: Shape, language: Language): Clueless {
  const plain = answerKeyOf(shape, language);
  const key = { ...plain, homes: plain.letters.map((letter) => plain.letters.indexOf(letter)) };
  const checked = hasDictionary(language);

  function riddle(): Riddle {
    const words = wordsOf(key);
    const candidates = mapValues(groupBy(words, patternOf), (own, pattern) => {
      const known = (checked && dictionary()[pattern]) || [];
      return [...known, ...own.filter((word) => !known.includes(word.join("")))];
    });
    const slots = key.runs.map(({ cells }, run) => ({
      unknowns: cells.map((cell) => key.homes[cell]!),
      candidates: candidates[patternOf(words[run]!)]!,
    }));
    return { slots, once: "letter" };
  }

  return { key, riddle, fewestStarters: FEWEST_STARTERS[checked ? "checked" : "unchecked"] };
}
