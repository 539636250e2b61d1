import type { Reader } from "@/lib/engine/reader";

/** The games' own files, by the name that `playbooth read --as` takes. */
export const gameReaders: Record<string, () => Promise<{ read: Reader }>> = {
  crossword: () => import("./crossword/read"),
  sudoku: () => import("./number-grid/read"),
  words: () => import("./puzzles/read-words"),
  questions: () => import("./questions/read"),
};
