import { countBy, memoize, orderBy } from "es-toolkit";
import Papa from "papaparse";
import { type Row, type Table, Unreadable } from "@/lib/engine/reader";
import { rowOf } from "./rows";

/** A comma comes last, since ordinary sentences hold commas. */
const SEPARATORS = { "\t": "Tabs", ";": "Semicolons", "|": "Bars", ",": "Commas" };
const SAMPLE_ROWS = 200;

/** How many of the first rows the separator cuts into one and the same number of cells. */
function regularity(text: string, delimiter: string): number {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, preview: SAMPLE_ROWS });
  const widths = countBy(
    data.filter(({ length }) => length > 1),
    ({ length }) => length,
  );
  const cut = Object.values(widths);
  return cut.length === 0 ? -Infinity : Math.max(...cut) - errors.length;
}

function rowsAt(text: string, delimiter: string): Row[] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  // An unclosed quotation mark swallows the rows after it.
  const swallowing = errors.find(({ row = 0 }) => data[row]?.some((cell) => /\n./.test(cell)));
  if (swallowing)
    throw new Unreadable(
      `Row ${swallowing.row! + 1} opens a quotation mark and does not close it. Remove it, or save the file from a spreadsheet.`,
    );
  return data.flatMap((cells, index) => rowOf(index + 1, cells));
}

export function delimitedTables(whole: string): [Table, ...Table[]] {
  const [hint = "", stated] = /^"?sep=(.)"?$/im.exec(whole.slice(0, 10)) ?? [];
  const text = whole.slice(hint.length);
  const used = Object.keys(SEPARATORS)
    .map((separator) => ({ separator, score: regularity(text, separator) }))
    .filter(({ score }) => score > -Infinity);
  const [first = "\t", ...others] = stated
    ? [stated]
    : orderBy(used, ["score"], ["desc"]).map(({ separator }) => separator);
  const tableAt = (separator: string): Table => ({
    name: SEPARATORS[separator as ","] ?? separator,
    separator,
    rows: memoize(() => rowsAt(text, separator)),
  });
  return [tableAt(first), ...others.map(tableAt)];
}
