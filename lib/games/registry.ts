import type { Game } from "@/lib/engine/game";
import { codeword } from "./codeword/rules";
import { crossword } from "./crossword/rules";
import { jigsaw } from "./jigsaw/rules";
import { knowledgeQuiz } from "./knowledge-quiz/rules";
import { krissKross } from "./kriss-kross/rules";
import { memory } from "./memory/rules";
import { outcomeQuiz } from "./outcome-quiz/rules";
import { picdoku } from "./picdoku/rules";
import { prediction } from "./prediction/rules";
import { prizeQuiz } from "./prize-quiz/rules";
import { selfPacedQuiz } from "./self-paced-quiz/rules";
import { sudoku } from "./sudoku/rules";
import { wheel } from "./wheel/rules";
import { wordFlower } from "./word-flower/rules";
import { wordGuess } from "./word-guess/rules";
import { wordSearch } from "./word-search/rules";
import { wordoku } from "./wordoku/rules";

/** In the order that the dashboard offers them. */
export const games: Game[] = [
  knowledgeQuiz,
  outcomeQuiz,
  prizeQuiz,
  prediction,
  memory,
  wheel,
  crossword,
  krissKross,
  codeword,
  sudoku,
  wordoku,
  picdoku,
  selfPacedQuiz,
  wordSearch,
  wordFlower,
  wordGuess,
  jigsaw,
];

const byKind = new Map(games.map((game) => [game.kind, game]));

export function gameOf(kind: string): Game {
  const game = byKind.get(kind);
  if (!game) throw new Error(`No game of kind "${kind}" is registered.`);
  return game;
}
