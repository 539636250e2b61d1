import { directionOfLetters } from "../puzzles/letters";
import type { Mark, MarkedGuess } from "./marks";

const SQUARES: Record<Mark, string> = { correct: "🟩", present: "🟨", absent: "⬛" };
const RIGHT_TO_LEFT_MARK = "\u200f";

/** A row of squares for each guess, and none of its letters. */
export function squaresOf(guesses: MarkedGuess[]): string {
  return guesses
    .map(({ word, marks }) => {
      const squares = marks.map((mark) => SQUARES[mark]).join("");
      return directionOfLetters(word) === "rtl" ? RIGHT_TO_LEFT_MARK + squares : squares;
    })
    .join("\n");
}
