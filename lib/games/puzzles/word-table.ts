import { attempt, maxBy } from "es-toolkit";
import type { Row, Source, Table } from "@/lib/engine/reader";
import { MAX_WORD_LENGTH } from "../words/fields";

const BULLET = /^(\d+[.)]|[-*•])\s+/;

export const wordIn = (cell = ""): string => cell.replace(BULLET, "").replace(/\s+/g, " ");

export const isWord = (word: string): boolean =>
  word.length <= MAX_WORD_LENGTH &&
  /^[\p{L}\p{M}\p{N}\p{Cf} '’.&!-]+$/u.test(word) &&
  /\p{L}/u.test(word) &&
  !word.includes(" - ");

/** Lines as people type them: "Latte: the milkiest order". */
const typedTable = (text: string): Table => ({
  name: "Colons or dashes",
  rows: () =>
    text.split("\n").flatMap((line, index) => {
      const cells = wordIn(line.trim()).split(/(?::| [-–—=]) (.*)/, 2);
      return cells[0] ? { number: index + 1, cells: cells.map((cell) => cell.trim()) } : [];
    }),
});

const cutAfterWord = (rows: Row[]): number =>
  rows.filter(({ cells }) => cells.length > 1 && cells.slice(0, 2).map(wordIn).some(isWord))
    .length + rows.filter(({ cells }) => isWord(wordIn(cells[0]))).length;

/** A workbook's sheets, or a text cut at the separator that follows its words. A clue may hold the others. */
export async function wordTables(source: Source): Promise<Table[]> {
  const tables = await source.tables();
  if (tables[0].separator === undefined) return tables;
  // Quotation marks that are sound under the likeliest separator need not be under another.
  const scoreOf = (table: Table): number =>
    cutAfterWord(table === tables[0] ? table.rows() : (attempt(table.rows)[1] ?? []));
  return [maxBy([...tables, typedTable(source.text())], scoreOf)!];
}
