import type { Language } from "@/lib/texts/catalogue";
import { foldLetters } from "../puzzles/letters";
import { BLOCK, flatten, type Run, runsOf, type Shape, widthOf } from "./geometry";

/** A grid's solution, worked out once for the rules. Its lists go by cell. */
export interface AnswerKey {
  cols: number;
  letters: string[];
  /** The cells that are not blocks. */
  open: number[];
  runs: Run[];
  /** Where a cell's entry is kept: in itself, or in a codeword in the first cell of its number. */
  homes: number[];
}

export function answerKeyOf(shape: Shape, language: Language): AnswerKey {
  const letters = flatten(shape.grid).map((cell) => foldLetters(cell, language).trim());
  const homes = [...letters.keys()];
  const open = homes.filter((cell) => letters[cell] !== BLOCK);
  return { cols: widthOf(shape.grid), letters, open, runs: runsOf(shape), homes };
}

export const wordsOf = ({ runs, letters }: AnswerKey): string[][] =>
  runs.map(({ cells }) => cells.map((cell) => letters[cell]!));
