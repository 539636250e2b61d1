export const PETALS = 6;
export const MIN_LENGTH = 4;

export interface Flower {
  centre: string;
  petals: string[];
}

export type Fault = "short" | "letters" | "centre";

/** Why these letters could not be a word of the flower, if they could not. */
export function faultOf(letters: string[], { centre, petals }: Flower): Fault | undefined {
  if (letters.length < MIN_LENGTH) return "short";
  if (letters.some((letter) => letter !== centre && !petals.includes(letter))) return "letters";
  return letters.includes(centre) ? undefined : "centre";
}

export const hasSevenLetters = (letters: string[]): boolean => new Set(letters).size === PETALS + 1;
