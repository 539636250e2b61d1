import { example as codeword } from "./codeword/example";
import { example as crossword } from "./crossword/example";
import { example as jigsaw } from "./jigsaw/example";
import { example as knowledgeQuiz } from "./knowledge-quiz/example";
import { example as krissKross } from "./kriss-kross/example";
import { example as memory } from "./memory/example";
import { example as outcomeQuiz } from "./outcome-quiz/example";
import { example as picdoku } from "./picdoku/example";
import { example as prediction } from "./prediction/example";
import { example as prizeQuiz } from "./prize-quiz/example";
import { example as selfPacedQuiz } from "./self-paced-quiz/example";
import { example as sudoku } from "./sudoku/example";
import { example as wheel } from "./wheel/example";
import { example as wordFlower } from "./word-flower/example";
import { example as wordGuess } from "./word-guess/example";
import { example as wordSearch } from "./word-search/example";
import { example as wordoku } from "./wordoku/example";

/** A game that is good enough to publish as it is. Templates and the demo are made from these. */
export interface Example {
  name: string;
  subtitle: string;
  game: { kind: string };
  theme?: "festival" | "winter" | "stadium" | "paper";
}

export const examples: Example[] = [
  knowledgeQuiz,
  outcomeQuiz,
  { ...prizeQuiz, theme: "winter" },
  { ...prediction, theme: "stadium" },
  memory,
  wheel,
  { ...crossword, theme: "paper" },
  { ...krissKross, theme: "paper" },
  { ...codeword, theme: "paper" },
  { ...sudoku, theme: "paper" },
  { ...wordoku, theme: "paper" },
  picdoku,
  selfPacedQuiz,
  { ...wordSearch, theme: "paper" },
  { ...wordFlower, theme: "paper" },
  wordGuess,
  jigsaw,
];
