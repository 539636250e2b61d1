import type { EditorModule } from "@/lib/ui/staff/editor";

export const editors: Record<string, () => Promise<EditorModule>> = {
  "knowledge-quiz": () => import("./knowledge-quiz/editor"),
  "outcome-quiz": () => import("./outcome-quiz/editor"),
  "prize-quiz": () => import("./prize-quiz/editor"),
  prediction: () => import("./prediction/editor"),
  memory: () => import("./memory/editor"),
  wheel: () => import("./wheel/editor"),
  crossword: () => import("./crossword/editor"),
  "kriss-kross": () => import("./kriss-kross/editor"),
  codeword: () => import("./codeword/editor"),
  sudoku: () => import("./sudoku/editor"),
  wordoku: () => import("./wordoku/editor"),
  picdoku: () => import("./picdoku/editor"),
  "self-paced-quiz": () => import("./self-paced-quiz/editor"),
  "word-search": () => import("./word-search/editor"),
  "word-flower": () => import("./word-flower/editor"),
  "word-guess": () => import("./word-guess/editor"),
  jigsaw: () => import("./jigsaw/editor"),
};
