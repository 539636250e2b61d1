import { isEqual, range } from "es-toolkit";
import {
  type Decided,
  type Decision,
  type Reader,
  type Reading,
  type Row,
  type Table,
  Unreadable,
} from "@/lib/engine/reader";
import { doubtAbout, type Header, headerIn, startsOddly } from "./word-columns";
import { type ListedWord, MAX_CLUE_LENGTH } from "./word-list";
import { isWord, wordIn, wordTables } from "./word-table";

const MOST_COLUMNS = 26;

type Question = Omit<Decision, "value">;

/** Takes what was said where it is one of the options, and otherwise the preset. */
function decide(question: Question, decided: Decided, preset?: string): Decision {
  const said = question.options.find(({ value }) => value === decided[question.id]);
  return { ...question, value: said?.value ?? preset };
}

/** Puts back the commas at which a typed clue was cut. "1,000" had no space after its comma. */
const rejoined = (parts: string[], separator: string): string =>
  parts.filter(Boolean).reduce((text, part, index, all) => {
    const isNumber = /\d$/.test(all[index - 1] ?? "") && /^\d{3}\b/.test(part);
    return index === 0 ? part : `${text}${separator}${isNumber ? "" : " "}${part}`;
  }, "");

interface Layout {
  /** Absent when every cell is a word. */
  word?: number;
  /** -1 without one. */
  clue: number;
  /** Given when the clue runs to the end of its line. */
  separator?: string;
}

function entriesIn({ cells }: Row, { word, clue, separator }: Layout): ListedWord[] {
  if (word === undefined) return cells.filter(Boolean).map((cell) => ({ word: wordIn(cell) }));
  const written = separator ? rejoined(cells.slice(clue), separator) : (cells[clue] ?? "");
  const text = written.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return [{ word: wordIn(cells[word]), ...(text && { clue: text }) }];
}

function faultOf({ word, clue = "" }: ListedWord): string | undefined {
  if (!word) return "It has no word.";
  if (!isWord(word)) return `"${word.slice(0, 40)}" is not a word.`;
  return clue.length > MAX_CLUE_LENGTH
    ? `Its clue is longer than ${MAX_CLUE_LENGTH} characters.`
    : undefined;
}

function wordsIn(rows: Row[], layout: Layout, heading: string[] = []): Reading<ListedWord> {
  const { items, skipped }: Reading<ListedWord> = { items: [], skipped: [] };
  const unused = new Set<number>();
  for (const row of rows) {
    if (isEqual(row.cells, heading)) continue;
    for (const entry of entriesIn(row, layout)) {
      const why = faultOf(entry);
      if (why) skipped.push({ where: `Row ${row.number}`, why });
      else items.push(entry);
    }
    const { word, clue, separator } = layout;
    for (const [at, cell] of row.cells.slice(0, separator ? clue : undefined).entries())
      if (cell && word !== undefined && at !== word && at !== clue) unused.add(at);
  }
  for (const at of unused)
    skipped.push({ where: `Column ${at + 1}`, why: "It holds neither the words nor the clues." });
  return { items, skipped };
}

const firstRowQuestion = ({ cells }: Row): Question => ({
  id: "first",
  label: "The first row",
  sample: cells.slice(0, 3),
  options: [
    { value: "word", label: "Holds a word" },
    { value: "heading", label: "Is a title or a header" },
  ],
});

/** Which column holds what. A decision is left open where the rows are in `doubt`. */
function decideColumns(
  rows: Row[],
  { header, doubt, separator }: { header?: Header; doubt?: string; separator?: string },
  decided: Decided,
): [word: Decision, clue: Decision] {
  const width = rows.reduce(
    (most, { cells }) => Math.max(most, cells.length),
    header?.cells.length ?? 1,
  );
  const columns = range(Math.min(width, MOST_COLUMNS)).map((at) => {
    const sample = rows.find(({ cells }) => cells[at])?.cells[at]!.slice(0, 30);
    return { value: String(at + 1), label: `Column ${at + 1}: ${sample ?? "empty"}` };
  });
  const word = decide(
    { id: "word", label: "Words", options: [...columns, { value: "all", label: "Every cell" }] },
    decided,
    doubt ? undefined : String((header?.word ?? 0) + 1),
  );

  function presetClue(): string | undefined {
    if (word.value === "all" || width === 1 || header?.clue === -1) return "none";
    if (header) return String(header.clue + 1);
    if (width === 2) return word.value && (word.value === "2" ? "1" : "2");
    if (doubt) return undefined;
    return separator ? "rest" : "2";
  }
  const rest = separator ? [{ value: "rest", label: "All that follows the word" }] : [];
  const options = [...columns, ...rest, { value: "none", label: "None" }];
  return [word, decide({ id: "clue", label: "Clues", options }, decided, presetClue())];
}

function layoutOf(word: string, clue: string, header?: Header, separator?: string): Layout {
  if (word === "all") return { clue: -1 };
  if (clue === "none") return { word: Number(word) - 1, clue: -1 };
  if (clue === "rest") return { word: Number(word) - 1, clue: Number(word), separator };
  const isLast = Number(clue) === header?.cells.length;
  return { word: Number(word) - 1, clue: Number(clue) - 1, ...(isLast && { separator }) };
}

const asking = (doubt: string | undefined, decisions: Decision[]): Reading<ListedWord> => ({
  items: [],
  skipped: [],
  decisions,
  doubt,
});

function readTable(table: Table, decided: Decided): Reading<ListedWord> {
  const all = table.rows().filter(({ cells }) => !cells[0]!.startsWith("```"));
  if (!all[0]) throw new Unreadable("This holds no words.");
  const header = headerIn(all);
  const isSure = header || !startsOddly(all);
  const first = decide(firstRowQuestion(all[0]), decided, isSure ? "word" : undefined);
  const rows = all.slice(header ? header.index + 1 : Number(first.value !== "word"));
  const doubt = header ? undefined : doubtAbout(rows);
  // Of the separators, only these two also turn up inside a typed clue.
  const separator = [",", ";"].find((mark) => mark === table.separator);
  const [word, clue] = decideColumns(rows, { header, doubt, separator }, decided);

  const decisions = header ? [word, clue] : [first, word, clue];
  if (!first.value)
    return asking(
      `"${all[0].cells[0]!.slice(0, 40)}" may be a word, or a title or header.`,
      decisions,
    );
  if (!word.value || !clue.value) return asking(doubt, decisions);

  const layout = layoutOf(word.value, clue.value, header, separator);
  const { items, skipped } = wordsIn(rows, layout, header?.cells);
  const titles = all
    .slice(0, header?.index ?? 0)
    .map(({ number }) => ({ where: `Row ${number}`, why: "It stands above the header." }));
  return { items, skipped: [...titles, ...skipped], decisions };
}

/** A word to a row with any clue beside it, as typed or as a spreadsheet saves it. */
export const read: Reader<ListedWord> = async (source, decided) => {
  const tables = await wordTables(source);
  if (tables.length === 1) return readTable(tables[0]!, decided);
  const options = tables.map(({ name }, index) => ({ value: String(index + 1), label: name }));
  const sheet = decide({ id: "sheet", label: "Sheet", options }, decided);
  if (!sheet.value) return asking("The workbook has several sheets.", [sheet]);
  const reading = readTable(tables[Number(sheet.value) - 1]!, decided);
  return { ...reading, decisions: [sheet, ...(reading.decisions ?? [])] };
};
