import { dropWhile, isEqual } from "es-toolkit";
import type { Decided, Decision, Reading, Row, Skipped, Table } from "@/lib/engine/reader";
import { isFence } from "./blocks";
import {
  bareLayout,
  cellsAt,
  choicesIn,
  type Column,
  having,
  headedLayout,
  letterOf,
  optionColumns,
} from "./columns";
import { bounded, collect, type Found, quoted, type ReadQuestion, trueOrFalse } from "./draft";
import { isHeader, isNumberedTemplate, type Role, ROLES } from "./headings";
import { type Key, type KeyedRow, keyOf } from "./key";
import { type Notation, NOTATIONS } from "./notations";

const HEADER_WITHIN = 30;

const isComment = ({ cells }: Row): boolean => /^# ?\p{L}/u.test(cells[0]!);
const filled = ({ cells }: Row): string[] => cells.filter(Boolean);

export const headerOf = (rows: Row[]): Row | undefined =>
  rows.slice(0, HEADER_WITHIN).find(isHeader);

/** Templates number their empty rows and explain their columns, and long sheets repeat the header. */
const isFurniture = (row: Row, header?: Row): boolean =>
  isEqual(row.cells, header?.cells) ||
  isFence(row.cells[0]!) ||
  /^text of the question\b/i.test(row.cells[0]!) ||
  (filled(row).length <= 2 && filled(row).every((cell) => /^\d+$/.test(cell)));

/** In typed text, a separator inside a cell moves all that follows it, and the answer with it. */
function spilledRows(rows: Row[], header: Row): Row[] {
  const long = rows.filter(({ cells }) => cells.length > header.cells.length);
  return long.length * 2 <= rows.length ? long : [];
}

const oneOf = <Name extends string>(names: Record<Name, unknown>, said = ""): Name | undefined =>
  Object.hasOwn(names, said) ? (said as Name) : undefined;

/** A row with no options and an answer of true or false needs no notation. */
function truthOf({ options, answers }: KeyedRow): boolean | undefined {
  const [answer] = (!options.some(Boolean) && /^(true|false)$/i.exec(answers.join(""))) || [];
  return answer === undefined ? undefined : /^t/i.test(answer);
}

function likeliestKey(choices: KeyedRow[], columns: Column[], header?: Row): Omit<Key, "share"> {
  const options = optionColumns(columns);
  if (choices.length > 0 && !choices.some(({ answers }) => answers.some(Boolean))) {
    if (choices.filter(NOTATIONS.star.mark).length * 2 > choices.length)
      return { notation: "star" };
    const isSure = header && !columns.some(({ unknown }) => unknown);
    return { notation: "none", doubt: isSure ? undefined : "No column gives the right answers." };
  }
  if (options.length > 0 && options.every(({ wrong }) => wrong)) return { notation: "apart" };
  const first = options[0]?.label;
  // A column called "index" may count from 0, however the options are headed.
  const saysIndex = having(columns, "answer").some(({ place }) =>
    /index/i.test(header?.cells[place] ?? ""),
  );
  return keyOf(choices, {
    firstNumber: first === "0" || (first === "1" && !saysIndex) ? Number(first) : undefined,
    numbered: header && isNumberedTemplate(header.cells),
  });
}

function draftsOf(rows: Row[], columns: Column[], notation: Notation): Found[] {
  return choicesIn(rows, columns).map((choices, index) => {
    const where = `Row ${choices.number}`;
    const cell = (role: Role): string =>
      rows[index]!.cells[columns.find((column) => column.role === role)?.place ?? -1] ?? "";
    const text = cell("question");
    const truth = truthOf(choices);
    const options = truth === undefined ? NOTATIONS[notation].mark(choices) : trueOrFalse(truth);
    if (options) {
      const [image, explanation, seconds] = [cell("image"), cell("explanation"), cell("seconds")];
      return { where, text, options, image, explanation, seconds };
    }
    if (!text || !choices.options.some(Boolean)) return { where, text, options: [] };
    const answer = choices.answers.filter(Boolean).join(", ");
    const why = answer
      ? `The answer ${quoted(answer)} names none of the options of ${quoted(text)}.`
      : `${quoted(text)} has no right answer.`;
    return { where, why };
  });
}

const columnId = ({ place }: Column): string => `column-${letterOf(place)}`;

function columnDecision(column: Column, rows: Row[], header?: Row): Decision {
  const heading = header?.cells[column.place];
  return {
    id: columnId(column),
    label: `Column ${letterOf(column.place)}${heading ? `, ${quoted(heading)}` : ""}`,
    sample: cellsAt(rows.slice(0, 3), column.place).map((cell) => quoted(cell).slice(1, -1)),
    options: Object.entries(ROLES).map(([value, label]) => ({ value, label })),
    value: column.role,
  };
}

/** A question to a row. What a person has decided outranks what the sheet suggests. */
export function readSheet(table: Table, decided: Decided): Reading<ReadQuestion> {
  const all = bounded(table.rows());
  const header = headerOf(all);
  const isTitle = (row: Row): boolean => filled(row).length < 3 || isComment(row);
  const below = header ? all.slice(all.indexOf(header) + 1) : dropWhile(all, isTitle);
  const dropsFirst = !header && decided["first-row"] === "headings";
  const body = below.slice(Number(dropsFirst)).filter((row) => !isFurniture(row, header));
  const spilled = new Set(header && table.separator ? spilledRows(body, header) : []);
  const rows = body.filter((row) => !spilled.has(row));
  const layout = header ? headedLayout(header, rows) : bareLayout(rows);
  const columns = layout.columns.map((column): Column => {
    const role = oneOf(ROLES, decided[columnId(column)]);
    return role ? { ...column, role, unknown: false } : column;
  });

  const said = oneOf(NOTATIONS, decided.answers);
  const keyed = choicesIn(rows, columns).filter(({ options }) => options.some(Boolean));
  const key = said ? { notation: said } : likeliestKey(keyed, columns, header);
  const isChecked = decided.columns === "checked";
  const { items, skipped } = collect(draftsOf(rows, columns, key.notation));

  const above: Skipped[] = all
    .slice(0, header ? all.indexOf(header) : 0)
    .filter((row) => !isTitle(row))
    .map(({ number }) => ({ where: `Row ${number}`, why: "It stands above the headings." }));
  const overlong: Skipped[] = Array.from(spilled, ({ number }) => ({
    where: `Row ${number}`,
    why: "It has more cells than the header. Quote any cell that holds the separator.",
  }));
  const unused: Skipped[] = columns
    .filter(({ unknown }) => unknown)
    .map(({ place }) => ({
      where: `Column ${letterOf(place)}`,
      why: "It is not clear what it holds.",
    }));

  const decisions: (Decision | false)[] = [
    {
      id: "answers",
      label: "How right answers are given",
      options: Object.entries(NOTATIONS).map(([value, { label }]) => ({ value, label })),
      value: key.doubt ? undefined : key.notation,
    },
    !header && {
      id: "first-row",
      label: "The first row holds",
      options: [
        { value: "question", label: "A question" },
        { value: "headings", label: "Headings" },
      ],
      value: dropsFirst ? "headings" : "question",
    },
    ...columns.map((column) => columnDecision(column, rows, header)),
    Boolean(layout.doubt) && {
      id: "columns",
      label: "Are the columns right now?",
      options: [{ value: "checked", label: "Yes, I have checked them" }],
      value: isChecked ? "checked" : undefined,
    },
  ];
  return {
    items,
    skipped: [...above, ...overlong, ...skipped, ...unused],
    decisions: decisions.filter((decision) => decision !== false),
    doubt: [
      having(columns, "question").length !== 1 && "One column must hold the question.",
      layout.doubt && !isChecked && `${layout.doubt} Check what each column holds.`,
      key.doubt && `${key.doubt} Say how right answers are given.`,
    ].find((doubt) => typeof doubt === "string"),
  };
}
