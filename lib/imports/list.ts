import { range } from "es-toolkit";
import {
  type Decided,
  type Decision,
  type Reader,
  type Row,
  type Skipped,
  Unreadable,
} from "@/lib/engine/reader";

const MOST_ITEMS = 1_000_000;
const LONGEST_ITEM = 200;
/** How far down a header is looked for, and how many rows show what the list looks like. */
const SAMPLE_ROWS = 50;

const HEADING =
  /^((promo(tion)?|voucher|coupon|discount|gift|customer|user|player|member|account|client)[ _-]?)?(codes?|ids?|numbers?|no\.?|e-?mails?([ _-]?address(es)?)?)$|^(voucher|coupon|customer|account|invitee|member|player|user)s?$/i;
/** Beside other columns, these may only count the rows. */
const VAGUE_HEADING = /^(ids?|numbers?|no\.?)$/i;
/** What a spreadsheet leaves of a long number. Its last digits are gone. */
const ROUNDED_NUMBER = /^\d([.,]\d+)?E\+\d+$/;

/** `="007"` and `'007` are how people make a spreadsheet keep leading zeros. */
const unwrapped = (cell: string): string => cell.replace(/^="(.*)"$|^'(?=\d)/, "$1");

/** Items tend to be of one sort, so a line of another sort above them is probably a title or a heading. */
const sortOf = (cell = ""): string =>
  cell.includes("@")
    ? "address"
    : /\s/.test(cell)
      ? "words"
      : /\d/.test(cell)
        ? "figures"
        : /\p{Ll}/u.test(cell)
          ? "word"
          : "capitals";

function faultOf(item: string): string | undefined {
  if (!item) return "Its cell is empty.";
  if (item.length > LONGEST_ITEM) return `It has more than ${LONGEST_ITEM} characters.`;
  if (item.includes("\n")) return "It holds a line break.";
  return ROUNDED_NUMBER.test(item)
    ? `A spreadsheet has rounded it to ${item}. Format the column as text, and paste the list into it again.`
    : undefined;
}

/** A word such as "member" may also be a value, and then it stands beside IDs or comes again. */
const headerIn = (sample: Row[]): Row | undefined =>
  sample
    .slice(0, 10)
    .find(
      ({ cells }) =>
        !cells.some((cell) => /^\d+$|@/.test(cell)) &&
        cells.some(
          (cell, column) =>
            HEADING.test(cell) && sample.filter((row) => row.cells[column] === cell).length === 1,
        ),
    );

function columnDecision(sample: Row[], header: Row | undefined, said: Decided): Decision {
  const body = sample.filter(({ number }) => number > (header?.number ?? 0));
  const used = range(Math.max(1, ...body.map(({ cells }) => cells.length))).filter((column) =>
    body.some(({ cells }) => cells[column]),
  );
  const headed = used.filter((column) => HEADING.test(header?.cells[column] ?? ""));
  const isNamed = headed.some((column) => !VAGUE_HEADING.test(header!.cells[column]!));
  const [only = 0, ...others] = isNamed ? headed : used;
  const options = used.map((column) => ({
    value: String(column + 1),
    label:
      `Column ${column + 1}: ${header?.cells[column] ?? body.find(({ cells }) => cells[column])!.cells[column]}`.slice(
        0,
        60,
      ),
  }));
  const chosen = options.find(({ value }) => value === said.column)?.value;
  return {
    id: "column",
    label: "The list is in",
    options,
    value: chosen ?? (others.length === 0 ? String(only + 1) : undefined),
  };
}

function startDecision(
  sample: Row[],
  header: Row | undefined,
  column: number,
  said: Decided,
): Decision {
  const body = sample.filter(({ number }) => number > (header?.number ?? 0));
  const sorts = body.map(({ cells }) => sortOf(cells[column]));
  const isOddOneOut =
    sorts.length > 1 &&
    !["figures", "address"].includes(sorts[0]!) &&
    !sorts.slice(Math.ceil(sorts.length / 2)).includes(sorts[0]!);
  const options = sample.slice(0, sample.length - body.length + 5).map(({ number, cells }) => ({
    value: String(number),
    label: `Row ${number}: ${cells[column] ?? ""}`.slice(0, 60),
  }));
  const chosen = options.find(({ value }) => value === said.start)?.value;
  const first = String(body[0]?.number ?? Infinity);
  return {
    id: "start",
    label: "It starts at",
    options,
    value: chosen ?? (header || !isOddOneOut ? first : undefined),
  };
}

/** Codes, customer IDs or invitees. Each stays text, so leading zeros survive. */
export const read: Reader<string> = async (source, said) => {
  const tables = await source.tables();
  const sheets = tables.filter(({ separator }) => !separator);
  const table = tables.find(({ name }) => name === said.sheet) ?? tables[0];
  const sheet: Decision = {
    id: "sheet",
    label: "Sheet",
    options: sheets.map(({ name }) => ({ value: name, label: name })),
    value: sheets.length < 2 || table.name === said.sheet ? table.name : undefined,
  };

  const all = table.rows();
  // A list that was typed on one line.
  const rows =
    all.length === 1
      ? all[0]!.cells.map((cell, index) => ({ number: index + 1, cells: [cell] }))
      : all;
  const sample = rows.slice(0, SAMPLE_ROWS);
  const header = headerIn(sample);
  const column = columnDecision(sample, header, said);
  const at = Number(column.value ?? 1) - 1;
  const start = startDecision(sample, header, at, said);

  const decisions = [sheet, column, start].filter(({ options }) => options.length > 1);
  const doubt = [
    sheet.value === undefined && "The workbook has several sheets.",
    column.value === undefined && "Several columns could hold the list.",
    start.value === undefined &&
      `"${sample[0]!.cells[at] ?? ""}" may be a heading, or the first item.`,
  ].find(Boolean);
  if (doubt) return { items: [], skipped: [], decisions, doubt };

  const [items, skipped]: [string[], Skipped[]] = [[], []];
  for (const row of rows) {
    const item = unwrapped(row.cells[at] ?? "");
    const isAbove = row.number < Number(start.value);
    const why = isAbove ? "It stands above the list." : faultOf(item);
    if (!why) items.push(item);
    else if (row !== header) skipped.push({ where: `Row ${row.number}`, why });
  }
  if (items.length > MOST_ITEMS) throw new Unreadable("A list may hold at most 1,000,000 items.");
  if (items.length + skipped.length === 0) throw new Unreadable("This file holds no list.");
  return { items, skipped, decisions };
};
