import type { Language } from "@/lib/texts/catalogue";
import { graphemesOf } from "../puzzles/letters";
import { givens } from "./config";
import { digitFor, type Sign } from "./signs";

const EMPTY = /^[.0_*x?]$/i;
const RULING = /^[\s|+,;=-]+$/;

/** Reads a grid from one line or several, with or without lines drawn between its boxes. */
export function readPasted(
  text: string,
  signs: Sign[],
  language: Language,
): { givens: string } | { error: string } {
  // Dashes are lines in a drawn grid, but in a single line they can only be empty cells.
  const undashed = text.trim().includes("\n") ? text : text.replaceAll("-", ".");
  let read = "";
  for (const character of graphemesOf(undashed)) {
    const digit = /^[1-9]$/.test(character) ? character : digitFor(character, signs, language);
    if (digit || EMPTY.test(character)) read += digit || ".";
    else if (!RULING.test(character)) {
      return {
        error: `"${character}" cannot be read. Use digits, and a dot or 0 for an empty cell.`,
      };
    }
  }
  if (givens.safeParse(read).success) return { givens: read };
  return {
    error: [16, 36].includes(read.length)
      ? `A grid of ${read.length} cells takes the digits up to ${Math.sqrt(read.length)}.`
      : `A grid has 16, 36 or 81 cells, but this has ${read.length}. Write a dot or 0 for each empty cell.`,
  };
}
