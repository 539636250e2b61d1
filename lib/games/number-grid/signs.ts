import type { Language } from "@/lib/texts/catalogue";
import { directionOfLetters, foldLetters } from "../puzzles/letters";

/** What stands for a digit on screen: its name, or a picture with that name. */
export interface Sign {
  name: string;
  image?: string;
}

export const digitSigns = (size: number): Sign[] =>
  Array.from({ length: size }, (_, index) => ({ name: String(index + 1) }));

export const directionOfSigns = (signs: Sign[]): "ltr" | "rtl" =>
  directionOfLetters(signs.map(({ name, image }) => (image ? "" : name)).join(""));

/** The digit that a character stands for, as itself or as one of a wordoku's letters. 0 for none. */
export function digitFor(character: string, signs: Sign[], language: Language): number {
  if (/^[1-9]$/.test(character)) return Number(character) <= signs.length ? Number(character) : 0;
  const letter = foldLetters(character, language);
  return signs.findIndex(({ name, image }) => !image && name === letter) + 1;
}
