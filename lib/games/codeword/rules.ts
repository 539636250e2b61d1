import { uniq } from "es-toolkit";
import { perConfig } from "@/lib/engine/per-config";
import { cluelessRules } from "../letter-grid/clueless";
import { keptGrid, type Move } from "../letter-grid/config";
import { planOf } from "../letter-grid/plan";
import type { Progress } from "../letter-grid/progress";
import { scoringPhrases, showGrid, type Shown } from "../letter-grid/rules";
import { definePuzzle } from "../puzzles/puzzle";
import { hasDictionary } from "../words/has-dictionary";
import { type Config, config } from "./config";
import { codewordOf } from "./riddle";
import { texts } from "./texts";

interface Coded {
  /** The home of number 1, of number 2, and so on. Each attempt has its own order. */
  code: number[];
}

export interface View extends Shown, Coded {
  homes: number[];
}

const { keyOf, ...rules } = cluelessRules<Config, Coded>(codewordOf, (key, { random }) => ({
  code: random.shuffle(uniq(key.open.map((cell) => key.homes[cell]!))),
}));

const sheetOf = perConfig<Config, Shown["plan"]>(planOf);

const UNCHECKED = {
  path: "givens",
  message:
    "There is no dictionary in this language to prove that the code has only one solution. Try the puzzle, and give more letters if it has another.",
  warning: true,
};

export const codeword = definePuzzle<Config, Progress & Coded, Move, View>({
  kind: "codeword",
  title: "Codeword",
  summary: "Every letter is a number. Crack the code from a few that are given.",
  config,
  texts,
  ...rules,
  blank: (previous) => ({ kind: "codeword", grid: keptGrid(previous) }),
  howToPlay: (settings) => [{ key: "codeword.howTo" }, ...scoringPhrases(settings)],
  problems: (puzzle, language) => [
    ...rules.problems(puzzle, language),
    ...(hasDictionary(language) ? [] : [UNCHECKED]),
  ],
  show: (puzzle, progress, { language }) => ({
    ...showGrid(sheetOf(puzzle), progress),
    homes: keyOf(puzzle, language).homes,
    code: progress.code,
  }),
});
