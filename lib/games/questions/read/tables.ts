import { attempt } from "es-toolkit";
import type { Decided, Decision, Reading, Table } from "@/lib/engine/reader";
import { hasKey, quoted, type ReadQuestion } from "./draft";
import { headerOf, readSheet } from "./sheet";

export type Tables = [Table, ...Table[]];

/** Text that is cut at the wrong separator may not be readable at all. */
export const hasHeader = (table: Table): boolean =>
  Boolean(attempt(() => headerOf(table.rows()))[1]);

function holdsQuestions(sheet: Table): boolean {
  const [, reading] = attempt(() => readSheet(sheet, {}));
  const items = reading?.items ?? [];
  return items.some(hasKey) || (items.length > 0 && hasHeader(sheet));
}

/** What is said of one table's columns must not be applied to another's. */
function readAt(tables: Tables, table: Table, decided: Decided): Reading<ReadQuestion> {
  const suffix = table === tables[0] ? "" : `-${tables.indexOf(table) + 1}`;
  const own = Object.entries(decided)
    .filter(([id]) => id.endsWith(suffix))
    .map(([id, value]) => [id.slice(0, id.length - suffix.length), value]);
  const reading = readSheet(table, Object.fromEntries(own));
  const decisions = reading.decisions?.map((each) => ({ ...each, id: each.id + suffix }));
  return { ...reading, decisions };
}

/** Reads one sheet of a workbook, or a text at one of its separators. */
export function readTables(tables: Tables, decided: Decided): Reading<ReadQuestion> {
  if (tables.length === 1) return readSheet(tables[0], decided);
  const isWorkbook = tables[0].separator === undefined;
  const id = isWorkbook ? "sheet" : "separator";
  const choice: Decision = {
    id,
    label: isWorkbook ? "Sheet" : "Between the cells",
    options: tables.map(({ name }) => ({ value: name, label: name })),
  };
  const said = tables.find(({ name }) => name === decided[id]);
  const likely = isWorkbook ? tables.filter(holdsQuestions) : [tables.find(hasHeader)];
  if (!said && likely.length > 1) {
    const names = likely.map((sheet) => quoted(sheet!.name)).join(", ");
    const doubt = `Several sheets hold questions: ${names}. Say which to import.`;
    return { items: [], skipped: [], decisions: [choice], doubt };
  }

  const table = said ?? likely[0] ?? tables[0];
  const reading = readAt(tables, table, decided);
  const others = tables
    .filter((other) => isWorkbook && other !== table)
    .map(({ name }) => ({ where: `Sheet ${quoted(name)}`, why: "One sheet is read at a time." }));
  return {
    ...reading,
    skipped: [...reading.skipped, ...others],
    decisions: [{ ...choice, value: table.name }, ...(reading.decisions ?? [])],
  };
}
