import type { Generator } from "@/lib/engine/generator";
import type { Language } from "@/lib/texts/catalogue";
import { gridFromWords } from "../letter-grid/from-words";
import { flatten, runsOf, spell } from "../letter-grid/geometry";
import { lettersOf } from "../puzzles/letters";
import { type ListedWord, MAX_CLUE_LENGTH } from "../puzzles/word-list";
import { clueFor } from "./clues";
import type { Config } from "./config";

/** The grid drops spaces, so the clue of a phrase tells its parts: "(3,5)". */
function clueText({ word, clue }: ListedWord, language: Language): string {
  if (!clue) return "";
  const parts = word.split(/[\s-]+/).map((part) => lettersOf(part, language).length);
  const lengths = parts.filter(Boolean);
  const told = lengths.length < 2 || /\d\)$/.test(clue) ? "" : ` (${lengths.join(",")})`;
  return (clue + told).slice(0, MAX_CLUE_LENGTH);
}

export const generator: Generator<Config> = {
  needsWords: true,

  generate(order, random) {
    const built = gridFromWords(order, random);
    if ("impossible" in built) return built;
    const { words = [], language } = order;
    const listed = new Map(
      words.toReversed().map((item) => [lettersOf(item.word, language).join(""), item]),
    );
    const letters = flatten(built.grid);
    const clues = runsOf(built).map((run) =>
      clueFor(run, clueText(listed.get(spell(run.cells, letters))!, language)),
    );
    // The marks of an earlier grid would otherwise outlive it.
    const marks = { givens: [], voids: [], circles: [], barsAbove: [], barsBefore: [] };
    return { kind: "crossword", ...built, clues, ...marks };
  },
};
