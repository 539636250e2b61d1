import type { Row } from "@/lib/engine/reader";
import { isWord, wordIn } from "./word-table";

/** Alone at the top of a list these are its header, while "Answer" may be its first word. */
const PLAIN_HEADING =
  /^(words?|palabras?|wort|wörter|mots?|palavras?|kelime(ler)?|(ال)?كلم(ة|ات)):?$/i;
const WORD_HEADING = new RegExp(
  `${PLAIN_HEADING.source}|^(answers?|entry|entries|terms?|solutions?|respuestas?|antwort|lösung|begriff|réponses?|respostas?|cevap):?$`,
  "i",
);
const CLUE_HEADING =
  /^(clues?|hints?|definitions?|descriptions?|questions?|pistas?|definición|hinweis|frage|indices?|définitions?|dicas?|[iİ]pucu|(ال)?تلميح):?$/i;

/** How far down a header is looked for, under any titles. */
const TOP_ROWS = 10;

export interface Header {
  index: number;
  cells: string[];
  word: number;
  /** -1 without one. */
  clue: number;
}

export function headerIn(rows: Row[]): Header | undefined {
  return rows
    .slice(0, TOP_ROWS)
    .map(({ cells }, index) => ({
      index,
      cells,
      word: cells.findIndex((cell) => WORD_HEADING.test(cell)),
      clue: cells.findIndex((cell) => CLUE_HEADING.test(cell)),
    }))
    .find(({ index, cells, word, clue }) =>
      cells.length === 1 ? index === 0 && PLAIN_HEADING.test(cells[0]!) : word >= 0 && clue >= 0,
    );
}

const isCapitals = (text = ""): boolean => /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);
const spacesIn = (cell?: string): number => wordIn(cell).split(" ").length - 1;

/** Whether the first row is unlike the others, as a title or a header of unknown words is. */
export function startsOddly([first, ...others]: Row[]): boolean {
  if (others.length === 0 || !first!.cells.some((cell) => isWord(wordIn(cell)))) return false;
  const lacks = (test: (cells: string[]) => boolean): boolean =>
    !test(first!.cells) && others.filter(({ cells }) => test(cells)).length > 0.8 * others.length;
  const hasHeading = first!.cells.some(
    (cell) => WORD_HEADING.test(cell) || CLUE_HEADING.test(cell),
  );
  return (
    (hasHeading && spacesIn(first!.cells[1]) === 0) ||
    lacks(({ length }) => length > 1) ||
    lacks(([word]) => isCapitals(word)) ||
    lacks(([word]) => spacesIn(word) < 2) ||
    (others.length > 4 && lacks(([, clue]) => spacesIn(clue) > 0) && !isCapitals(first!.cells[0]))
  );
}

/** Why rows without a header may not be words with their clues after them. */
export function doubtAbout(rows: Row[]): string | undefined {
  const most = (test: (cells: string[]) => boolean): boolean =>
    rows.filter(({ cells }) => test(cells)).length * 2 > rows.length;
  if (rows.every(({ cells }) => cells.length === 1))
    return most(([word]) => spacesIn(word) > 1)
      ? "These lines look like sentences. Put a comma between a word and its clue."
      : undefined;
  if (most(([word]) => !isWord(wordIn(word)))) return "The first column does not hold words.";
  if (most(([word, clue]) => Boolean(clue) && spacesIn(word) > spacesIn(clue)))
    return "The clues seem to stand before the words.";
  if (most(([word, clue]) => isCapitals(clue) && !isCapitals(word)))
    return "The words seem to stand in the second column.";
  const isList = (cells: string[]): boolean =>
    cells.length > 1 &&
    cells.every((cell) => !spacesIn(cell) && isCapitals(cell) === isCapitals(cells[0]));
  if (most(isList)) return "Every cell holds one word, so it is unclear whether any are clues.";
  return rows.length > 1 && rows.every(({ cells }) => cells.length > 2)
    ? "There are more than two columns, and no header."
    : undefined;
}
