export type Mark = "correct" | "present" | "absent";

export interface MarkedGuess {
  word: string;
  marks: Mark[];
}

/** Exact places first, then from the start of the word for as long as the answer has that letter. */
export function marksFor(guess: string[], answer: string[]): Mark[] {
  const unclaimed = answer.filter((letter, at) => letter !== guess[at]);
  return guess.map((letter, at) => {
    if (letter === answer[at]) return "correct";
    const elsewhere = unclaimed.indexOf(letter);
    if (elsewhere < 0) return "absent";
    unclaimed.splice(elsewhere, 1);
    return "present";
  });
}
