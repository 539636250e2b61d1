import { partition } from "es-toolkit";
import { lettersOf } from "../puzzles/letters";
import { perLanguage } from "../puzzles/per-language";
import type { Config } from "./config";
import { faultOf, type Flower, hasSevenLetters } from "./flower";

export interface FlowerWord {
  /** As staff wrote it. */
  written: string;
  letters: string[];
  usesAll: boolean;
}

export interface WordList {
  flower: Flower;
  /** The words in play, by their letters joined. */
  words: Map<string, FlowerWord>;
  /** Listed words that the flower cannot make. */
  misfits: FlowerWord[];
}

export const wordListOf = perLanguage((game: Config, language): WordList => {
  const flower = {
    centre: lettersOf(game.centre, language).join(""),
    petals: lettersOf(game.letters, language),
  };
  const listed = game.words.map((written) => {
    const letters = lettersOf(written, language);
    return { written, letters, usesAll: hasSevenLetters(letters) };
  });
  const [misfits, fitting] = partition(
    listed,
    ({ letters }) => faultOf(letters, flower) !== undefined,
  );
  return { flower, misfits, words: new Map(fitting.map((word) => [word.letters.join(""), word])) };
});
