import { attempt } from "es-toolkit";
import {
  type Decided,
  type Reading,
  type Source,
  type Table,
  Unreadable,
} from "@/lib/engine/reader";
import { isAiken } from "./aiken";
import { collect, hasKey, type ReadQuestion } from "./draft";
import { isGift, readGift } from "./gift";
import { jsonIn, readOpenTrivia } from "./open-trivia";
import { hasHeader, readTables } from "./tables";
import { readTyped } from "./typed";

const SAMPLE_ROWS = 200;
const MAX_LINES = 500_000;

type Questions = Reading<ReadQuestion>;

/** Neither a starred list nor a sheet without a header says what it is, but a sheet's rows have cells. */
function looksLikeSheet(table: Table): boolean {
  const rows = attempt(() => table.rows())[1]?.slice(0, SAMPLE_ROWS);
  if (!rows) return true;
  const wide = (least: number): number => rows.filter(({ cells }) => cells.length >= least).length;
  return wide(3) * 2 >= rows.length || wide(2) === rows.length;
}

async function readAny(source: Source, decided: Decided): Promise<Questions> {
  const tables = await source.tables();
  if (tables[0].separator === undefined) return readTables(tables, decided);
  const text = source.text();
  if (text.split("\n", MAX_LINES + 1).length > MAX_LINES)
    throw new Unreadable("A file of questions may have at most 500,000 lines. Split it.");
  const json = jsonIn(text);
  if (json) return collect(readOpenTrivia(json));
  if (tables.some(hasHeader)) return readTables(tables, decided);
  if (isAiken(text)) return readTyped(text);
  if (isGift(text)) return collect(readGift(text));

  const list = readTyped(text);
  if (!looksLikeSheet(tables[0])) return list;
  // The options of a list may hold commas too, as 1,000,000 does.
  const isList =
    list.items.some(hasKey) && !attempt(() => readTables(tables, {}))[1]?.items.some(hasKey);
  return isList ? list : readTables(tables, decided);
}

export async function read(source: Source, decided: Decided): Promise<Questions> {
  const reading = await readAny(source, decided);
  if (reading.items.length > 0 || reading.doubt) return reading;
  const [first] = reading.skipped;
  const cause = `No question could be read.${first ? ` ${first.where}: ${first.why}` : ""}`;
  // Other decisions may yet make sense of a sheet.
  if (reading.decisions && first) return { ...reading, doubt: cause };
  throw new Unreadable(cause);
}
