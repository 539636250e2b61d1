import Papa from "papaparse";
import type { Order } from "@/lib/engine/generator";
import { decodeText } from "@/lib/runtime/decode";
import { invalidField } from "@/lib/runtime/failure";

const HEADING = /^(words?|answers?)$/i;
const SEPARATORS = ["\t", ";", "|", ","];

/** The separator that follows the first word on the most lines. A clue may hold any of the others. */
function separatorOf(text: string): string {
  const used = text.split("\n").map((line) => /^(?:"[^"]*"|[^\t;|,"]*)([\t;|,])/.exec(line)?.[1]);
  return SEPARATORS.map((separator) => ({
    separator,
    lines: used.filter((one) => one === separator).length,
  })).sort((a, b) => b.lines - a.lines)[0]!.separator;
}

/** A word to a line with its clue beside it, as typed or as a spreadsheet saves it. */
export function readWordFile(bytes: Buffer): NonNullable<Order["words"]> {
  const text = decodeText(bytes)
    .replace(/\r\n?/g, "\n")
    .replace(/^sep=.\n/, "");
  const delimiter = separatorOf(text);
  const rows = Papa.parse<string[]>(text, { delimiter, skipEmptyLines: "greedy" }).data;
  const heading = rows.findIndex(
    ([word = "", clue = "clue"]) =>
      HEADING.test(word.trim()) && /^(clues?|hints?)$/i.test(clue.trim()),
  );
  const words = rows.slice(heading + 1).map(([word = "", ...rest]) => {
    const clue = rest
      .slice(0, rest.findLastIndex((cell) => cell.trim()) + 1)
      .join(delimiter)
      .trim();
    return { word: word.trim(), clue: clue || undefined };
  });
  const wordless = words.find(({ word }) => !word);
  if (wordless)
    throw invalidField(
      "words",
      `The line with "${wordless.clue}" has no word in its first column.`,
    );
  if (words.length === 0) throw invalidField("words", "The file holds no words.");
  return words;
}
