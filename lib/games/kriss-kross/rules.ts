import { wordsOf } from "../letter-grid/answer-key";
import { cluelessRules } from "../letter-grid/clueless";
import { keptGrid, type Move } from "../letter-grid/config";
import { planOf } from "../letter-grid/plan";
import type { Progress } from "../letter-grid/progress";
import { scoringPhrases, showGrid, type Shown } from "../letter-grid/rules";
import { perLanguage } from "../puzzles/per-language";
import { definePuzzle } from "../puzzles/puzzle";
import { type Config, config } from "./config";
import { krissKrossOf } from "./riddle";
import { texts } from "./texts";

export interface View extends Shown {
  /** By length and then by the alphabet, so that their order says nothing of their places. */
  words: { length: number; word: string }[];
}

const { keyOf, ...rules } = cluelessRules<Config, object>(krissKrossOf, () => ({}));

const sheetOf = perLanguage((puzzle: Config, language) => ({
  plan: planOf(puzzle),
  words: wordsOf(keyOf(puzzle, language))
    .map((letters) => ({ length: letters.length, word: letters.join("") }))
    .sort(
      (one, other) => one.length - other.length || one.word.localeCompare(other.word, language),
    ),
}));

export const krissKross = definePuzzle<Config, Progress, Move, View>({
  kind: "kriss-kross",
  title: "Kriss kross",
  summary: "Fit a list of words into the grid. It needs your words, but no clues.",
  config,
  texts,
  ...rules,
  blank: (previous) => ({ kind: "kriss-kross", grid: keptGrid(previous) }),
  howToPlay: (settings) => [{ key: "krissKross.howTo" }, ...scoringPhrases(settings)],

  show(puzzle, progress, { language }) {
    const { plan, words } = sheetOf(puzzle, language);
    return { ...showGrid(plan, progress), words };
  },
});
