import type { World } from "@/lib/engine/game";
import { type AnswerKey, answerKeyOf } from "../letter-grid/answer-key";
import { keptGrid, type Move } from "../letter-grid/config";
import { cellsAt } from "../letter-grid/geometry";
import { planOf } from "../letter-grid/plan";
import { gridProblems, unplacedWarnings } from "../letter-grid/problems";
import { type Progress, startWith } from "../letter-grid/progress";
import { gridRules, scoringPhrases, showGrid, type Shown, solved } from "../letter-grid/rules";
import { graphemesOf } from "../puzzles/letters";
import { perLanguage } from "../puzzles/per-language";
import { definePuzzle } from "../puzzles/puzzle";
import { byStart, refitted } from "./clues";
import { type Clue, type Config, config } from "./config";
import { clueProblems } from "./problems";
import { texts } from "./texts";

export interface View extends Shown, Pick<Config, "title" | "author" | "copyright" | "notes"> {
  /** One for each of the plan's lines. A word that is given whole may have an empty one. */
  clues: Pick<Clue, "number" | "text">[];
  /** Some cell holds several letters. */
  rebus: boolean;
}

const keyOf = perLanguage<Config, AnswerKey>(answerKeyOf);

const sheetOf = perLanguage((crossword: Config, language) => {
  const { title, author, copyright, notes } = crossword;
  const { runs, letters } = keyOf(crossword, language);
  const clues = runs
    .map(byStart(crossword.clues))
    .map((clue) => ({ number: clue?.number ?? "", text: clue?.text ?? "" }));
  const rebus = letters.some((cell) => graphemesOf(cell).length > 1);
  return { title, author, copyright, notes, clues, rebus, plan: planOf(crossword) };
});

function start(crossword: Config, { language }: World): Progress {
  const key = keyOf(crossword, language);
  return startWith(key, cellsAt(crossword.givens, key.cols));
}

export const crossword = definePuzzle<Config, Progress, Move, View>({
  kind: "crossword",
  title: "Crossword",
  summary: "Fill the grid from its clues. Build one from your own words, or run a prize contest.",
  config,
  texts,
  ...gridRules(keyOf),
  howToPlay: (settings) => [{ key: "crossword.howTo" }, ...scoringPhrases(settings)],

  blank(previous) {
    const grid = keptGrid(previous);
    return { kind: "crossword", grid, clues: refitted([], { grid }) };
  },

  problems(crossword, language) {
    const key = keyOf(crossword, language);
    return [
      ...gridProblems(crossword, key),
      ...clueProblems(crossword, key),
      ...unplacedWarnings(crossword),
    ];
  },

  start,
  solution: (crossword, world) => solved(keyOf(crossword, world.language), start(crossword, world)),

  show(crossword, progress, { language }) {
    const sheet = sheetOf(crossword, language);
    return { ...sheet, ...showGrid(sheet.plan, progress) };
  },
});
