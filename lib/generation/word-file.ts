import { maxBy, sumBy } from "es-toolkit";
import Papa from "papaparse";
import type { Order } from "@/lib/engine/generator";
import { decodeText } from "@/lib/runtime/decode";
import { invalidField } from "@/lib/runtime/failure";

type Words = NonNullable<Order["words"]>;

const SEPARATORS = ["\t", ";", "|", ","];

const isWordHeading = (cell: string): boolean => /^(words?|answers?)$/i.test(cell);
const isClueHeading = (cell: string): boolean => /^(clues?|hints?)$/i.test(cell);

/** The separator that follows the first word on the most lines. A clue may hold any of the others. */
function separatorOf(text: string): string {
  const used = text.split("\n").map((line) => /^(?:"[^"]*"|[^\t;|,"]*)([\t;|,])/.exec(line)?.[1]);
  return maxBy(SEPARATORS, (separator) => used.filter((one) => one === separator).length)!;
}

/** Without a header, a title or swapped columns would silently become words of the puzzle. */
function doubtAbout(words: Words): string | undefined {
  const odd = words.find(({ word }) => !/^\p{L}[\p{L}\p{M}\s'’.-]*$/u.test(word));
  if (odd) return `"${odd.word || odd.clue}" is not a word.`;
  const clueless = words.find(({ clue }) => !clue);
  if (clueless && words.some(({ clue }) => clue))
    return `"${clueless.word}" has no clue, unlike other lines.`;
  const isSwapped =
    !clueless &&
    words.every(({ clue }) => !clue!.includes(" ")) &&
    sumBy(words, ({ word }) => Number(word.includes(" "))) * 2 > words.length;
  return isSwapped ? "The clues seem to stand before the words." : undefined;
}

function underHeader([header, ...rows]: string[][]): Words {
  const [wordAt, clueAt] = [header!.findIndex(isWordHeading), header!.findIndex(isClueHeading)];
  const words = rows.map((row) => ({
    word: row[wordAt] ?? "",
    clue:
      (clueAt === header!.length - 1
        ? row.slice(clueAt).filter(Boolean).join(", ")
        : row[clueAt]) || undefined,
  }));
  return words.filter(({ word, clue }) => word || clue);
}

/** A word to a line with its clue beside it, as typed or as a spreadsheet saves it. */
export function readWordFile(bytes: Buffer): Words {
  const text = decodeText(bytes)
    .replace(/\r\n?/g, "\n")
    .replace(/^(sep=.|```.*)$/gm, "");
  const delimiter = separatorOf(text);
  const raw = Papa.parse<string[]>(text, { delimiter, skipEmptyLines: "greedy" }).data;
  const rows = raw.map((row) => row.map((cell) => cell.trim()));
  const header = rows.findIndex(
    (row, index) =>
      row.some(isWordHeading) && (row.some(isClueHeading) || (index === 0 && row.length === 1)),
  );
  const words =
    header >= 0
      ? underHeader(rows.slice(header))
      : raw.map(([word = "", ...rest]) => ({
          word: word.trim(),
          clue:
            rest
              .filter((cell) => cell.trim())
              .join(delimiter)
              .trim() || undefined,
        }));

  if (words.length === 0) throw invalidField("words", "The file holds no words.");
  const doubt = header < 0 && doubtAbout(words);
  if (doubt)
    throw invalidField("words", `${doubt} Mend that, or put a row "Word, Clue" above the words.`);
  return words;
}
