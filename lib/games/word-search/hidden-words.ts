import { uniqBy } from "es-toolkit";
import type { Language } from "@/lib/texts/catalogue";
import { foldLetters, lettersOf } from "../puzzles/letters";
import { perLanguage } from "../puzzles/per-language";
import type { Config } from "./config";
import { type Line, lineKey, linesSpelling } from "./lines";

export interface SpeltWord {
  /** As staff wrote it, which is how players see it in the list. */
  word: string;
  letters: string[];
}

export interface Search {
  grid: string[][];
  /** The listed words that the grid spells, each with a place where it does. */
  hidden: (SpeltWord & { line: Line })[];
  /** By `lineKey`, positions in `hidden`. One line can spell two words, as STOP and POTS. */
  spelt: Map<number, number[]>;
}

/** Each different word once, with the letters that it puts in a grid. */
export const spell = (words: string[], language: Language): SpeltWord[] =>
  uniqBy(
    words.map((word) => ({ word, letters: lettersOf(word, language) })),
    ({ letters }) => letters.join(""),
  );

/** A single letter has no two ends to select. */
export const isSelectable = ({ letters }: SpeltWord): boolean => letters.length > 1;

export const searchOf = perLanguage((game: Config, language): Search => {
  const grid = game.grid.map((row) => row.map((cell) => foldLetters(cell, language)));
  const search: Search = { grid, hidden: [], spelt: new Map() };
  for (const word of spell(game.words, language).filter(isSelectable)) {
    const lines = linesSpelling(grid, word.letters);
    if (!lines[0]) continue;
    const position = search.hidden.push({ ...word, line: lines[0] }) - 1;
    for (const key of new Set(lines.map(lineKey)))
      search.spelt.set(key, [...(search.spelt.get(key) ?? []), position]);
  }
  return search;
});
