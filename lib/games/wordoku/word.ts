import type { Language } from "@/lib/texts/catalogue";
import { sizeOf } from "../number-grid/logic/grid";
import { digitSigns, type Sign } from "../number-grid/signs";
import { lettersOf } from "../puzzles/letters";
import type { Config } from "./config";

/** Why a word cannot stand for the digits of a grid, if it cannot. */
export function faultInWord(word: string, size: number, language: Language): string | undefined {
  const letters = lettersOf(word, language);
  const repeated = letters.find((letter, index) => letters.indexOf(letter) < index);
  const remedy = `Use a word of ${size} different letters.`;
  if (letters.length === 0) return `There is no word yet. ${remedy}`;
  if (letters.some((letter) => /\d/.test(letter))) return `"${word}" has a digit in it. ${remedy}`;
  if (repeated) return `"${word}" repeats the letter ${repeated}. ${remedy}`;
  if (letters.length !== size) return `"${word}" does not fit a ${size} × ${size} grid. ${remedy}`;
  return undefined;
}

/** A draft shows digits until its word will do. */
export function letterSigns({ word, givens }: Config, language: Language): Sign[] {
  const size = sizeOf(givens);
  if (faultInWord(word, size, language)) return digitSigns(size);
  return lettersOf(word, language).map((name) => ({ name }));
}
