import type { Generator } from "@/lib/engine/generator";

/** Only kinds whose content can be generated have a line here. */
export const generators: Record<string, () => Promise<{ generator: Generator }>> = {
  crossword: () => import("./crossword/generate"),
  "kriss-kross": () => import("./kriss-kross/generate"),
  codeword: () => import("./codeword/generate"),
  sudoku: () => import("./sudoku/generate"),
  wordoku: () => import("./wordoku/generate"),
  picdoku: () => import("./picdoku/generate"),
  "word-search": () => import("./word-search/generate"),
  "word-flower": () => import("./word-flower/generate"),
  "word-guess": () => import("./word-guess/generate"),
};
