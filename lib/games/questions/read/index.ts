import { attempt } from "es-toolkit";
import { type Decided, type Reading, type Source, Unreadable } from "@/lib/engine/reader";
import { isAiken } from "./aiken";
import { collect, hasKey, type ReadQuestion } from "./draft";
import { isGift, readGift } from "./gift";
import { isJson, readOpenTrivia } from "./open-trivia";
import { hasHeader, readTables } from "./tables";
import { readTyped } from "./typed";

type Questions = Reading<ReadQuestion>;

async function readAny(source: Source, decided: Decided): Promise<Questions> {
  const tables = await source.tables();
  if (tables[0].separator === undefined) return readTables(tables, decided);
  const text = source.text();
  if (isJson(text)) return collect(readOpenTrivia(text));
  if (tables.some(hasHeader)) return readTables(tables, decided);
  if (isAiken(text)) return readTyped(text);
  if (isGift(text)) return collect(readGift(text));

  // Neither a starred list nor rows without a header say what they are: the better reading wins.
  const list = readTyped(text);
  if (list.items.length === 0 && text.includes(tables[0].separator))
    return readTables(tables, decided);
  const [, guessed] = attempt(() => readTables(tables, {}));
  const keyed = ({ items }: Questions): number => items.filter(hasKey).length;
  const isSheet =
    guessed &&
    guessed.items.length > guessed.skipped.length &&
    (keyed(guessed) - keyed(list) || guessed.items.length - list.items.length) > 0 &&
    !list.items.every(hasKey);
  return isSheet ? readTables(tables, decided) : list;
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
