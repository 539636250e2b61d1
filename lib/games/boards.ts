import type { BoardModule } from "@/lib/ui/play/board";
// A board's chunk brings its styles only once scripts run, and the page shows the board before that.
import "./letter-grid/grid.module.css";
import "./number-grid/grid.module.css";

/** Each board is a chunk of its own, so that a page loads only the one that it shows. */
export const boards: Record<string, () => Promise<BoardModule>> = {
  "knowledge-quiz": () => import("./knowledge-quiz/board"),
  "outcome-quiz": () => import("./outcome-quiz/board"),
  "prize-quiz": () => import("./prize-quiz/board"),
  prediction: () => import("./prediction/board"),
  memory: () => import("./memory/board"),
  wheel: () => import("./wheel/board"),
  crossword: () => import("./crossword/board"),
  "kriss-kross": () => import("./kriss-kross/board"),
  codeword: () => import("./codeword/board"),
  sudoku: () => import("./sudoku/board"),
  wordoku: () => import("./wordoku/board"),
  picdoku: () => import("./picdoku/board"),
  "self-paced-quiz": () => import("./self-paced-quiz/board"),
  "word-search": () => import("./word-search/board"),
  "word-flower": () => import("./word-flower/board"),
  "word-guess": () => import("./word-guess/board"),
  jigsaw: () => import("./jigsaw/board"),
};
