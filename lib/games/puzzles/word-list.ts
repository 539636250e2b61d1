export const MAX_CLUE_LENGTH = 500;

export interface ListedWord {
  word: string;
  clue?: string;
}

/** A word to a line, its clue after a comma, semicolon or tab. Without clues, those part words too. */
export function readWordList(text: string, withClues: boolean): ListedWord[] {
  return text.split(withClues ? "\n" : /[\n,;،\t]/).flatMap((line) => {
    const [word, clue] = line.split(/[,;،\t](.*)/).map((part) => part.trim());
    if (!word) return [];
    return clue ? { word, clue } : { word };
  });
}

export const writeWordList = (words: ListedWord[]): string =>
  words.map(({ word, clue }) => (clue ? `${word}, ${clue}` : word)).join("\n");
