import { maxBy, sumBy, uniq } from "es-toolkit";
import { type Row, Unreadable } from "@/lib/engine/reader";
import { type Heading, headingsOf, type Role } from "./headings";
import { type KeyedRow, keyOf } from "./key";
import { NOTATIONS } from "./notations";

const MAX_COLUMNS = 100;
const SAMPLE_ROWS = 200;

export interface Column extends Heading {
  /** Counted from 0. */
  place: number;
  /** Its heading is not one that we know. */
  unknown?: boolean;
}

export interface Layout {
  columns: Column[];
  /** Why a person should look at the columns. */
  doubt?: string;
}

/** As a spreadsheet names it: A to Z, then AA. */
export const letterOf = (place: number): string =>
  (place < 26 ? "" : letterOf(Math.floor(place / 26) - 1)) + String.fromCharCode(65 + (place % 26));

export const having = (columns: Column[], role: Role): Column[] =>
  columns.filter((column) => column.role === role);

export const cellsAt = (rows: Row[], place: number): string[] =>
  rows.flatMap(({ cells }) => cells[place] || []);

function placesInUse(rows: Row[]): number[] {
  const used = new Set<number>();
  for (const { cells } of rows) {
    cells.forEach((cell, place) => cell && used.add(place));
    if (used.size > MAX_COLUMNS)
      throw new Unreadable(`A sheet of questions may have at most ${MAX_COLUMNS} columns.`);
  }
  return [...used].sort((one, other) => one - other);
}

/** The options in the order of their labels, since an answer names the label and not the column. */
export function optionColumns(columns: Column[]): Column[] {
  const options = columns.filter(({ role }) => role === "option" || role === "options");
  return options.every(({ label }) => label)
    ? options.sort((one, other) => one.label!.localeCompare(other.label!, "en", { numeric: true }))
    : options;
}

function unpacked(cell: string): string[] {
  const separator = ["\n", "|", ";", "；"].find((each) => cell.includes(each)) ?? ",";
  return cell.split(separator, MAX_COLUMNS).map((text) => text.trim());
}

export function choicesIn(rows: Row[], columns: Column[]): KeyedRow[] {
  const [options, answers] = [optionColumns(columns), having(columns, "answer")];
  return rows.map(({ number, cells }) => ({
    number,
    options: options.flatMap(({ role, place }) =>
      role === "options" ? unpacked(cells[place] ?? "") : (cells[place] ?? ""),
    ),
    answers: answers.map(({ place }) => cells[place] ?? ""),
  }));
}

/** The first column of words, unless a later one has more question marks. */
function likeliestQuestion(rows: Row[], places: number[]): number | undefined {
  return maxBy(places, (place) => {
    const cells = cellsAt(rows, place);
    const asking = sumBy(cells, (cell) => Number(/[?؟？]$/.test(cell)));
    return (
      asking + Number(cells.filter((cell) => /\p{L}/u.test(cell)).length * 2 > rows.length) / 2
    );
  });
}

function isInSequence(options: Column[]): boolean {
  const labels = options.map(({ label }) => label);
  return (
    options.some(({ wrong }) => wrong) ||
    !labels.some(Boolean) ||
    labels.every((label, at) => label === "abcdefghijkl"[at]) ||
    [0, 1].some((first) => labels.every((label, at) => label === String(first + at)))
  );
}

export function headedLayout(header: Row, rows: Row[]): Layout {
  const headings = headingsOf(header.cells);
  // Templates number their rows in a first column that has no heading.
  const holdsSomething = (place: number): boolean =>
    cellsAt(rows, place).some((cell) => place > 0 || header.cells[0] || !/^\d+$/.test(cell));
  const columns = placesInUse([header, ...rows]).map((place): Column => ({
    place,
    ...(headings[place] ?? { role: "unused", unknown: holdsSomething(place) }),
  }));
  const unknown = (): Column[] => columns.filter((column) => column.unknown);
  const guess = (guessed: Column[], role: Role): void =>
    guessed.forEach((column) => Object.assign(column, { role, unknown: false }));
  let doubt: string | undefined;

  if (having(columns, "question").length === 0) {
    const places = unknown().map(({ place }) => place);
    const likeliest = likeliestQuestion(rows.slice(0, SAMPLE_ROWS), places);
    if (places.length > 1) doubt = "No heading says which column holds the question.";
    guess(
      columns.filter(({ place }) => place === likeliest),
      "question",
    );
  }
  const options = optionColumns(columns);
  if (options.length === 0 && unknown().length > 0) {
    doubt = "No heading says which columns hold the options.";
    guess(unknown(), "option");
  } else if (!isInSequence(options)) {
    doubt = "The headings of the options skip or repeat a number or letter.";
  } else if (!options[0]?.label && options[0]?.role === "option" && unknown().length > 0) {
    doubt = `Column ${letterOf(unknown()[0]!.place)} may hold an option or an answer.`;
  }
  return { columns, doubt };
}

/** With no header: the question, then its options, with the answer just before or after them. */
export function bareLayout(all: Row[]): Layout {
  const rows = all.slice(0, SAMPLE_ROWS);
  const places = placesInUse(all);
  const question = likeliestQuestion(rows, places) ?? 0;
  const rest = places.filter((place) => place > question);
  const layoutWith = (answer = -1): Column[] =>
    places.map((place) => {
      if (place === question) return { place, role: "question" };
      if (place === answer) return { place, role: "answer" };
      const isOption = place > question && (answer < 0 || answer === rest[0] || place < answer);
      return isOption ? { place, role: "option" } : { place, role: "unused", unknown: true };
    });
  const tried = rest
    .slice(0, 16)
    .filter((place) => place !== rest[1] && cellsAt(rows, place).length * 2 > rows.length)
    .map((place) => ({ place, ...keyOf(choicesIn(rows, layoutWith(place))) }))
    .filter(({ share }) => share >= 0.5)
    .reverse();
  const best = maxBy(tried, ({ share }) => share);
  const columns = layoutWith(best?.place);
  if (!best) return { columns };

  // An option that repeats the answer's text leads to the same key from either column.
  const rival = tried.find(
    (other) =>
      other !== best &&
      other.share >= best.share * 0.8 &&
      !(other.notation === "text" && best.notation === "text"),
  );
  if (rival) {
    const both = [rival, best].map(({ place }) => letterOf(place)).sort();
    return { columns, doubt: `The right answers could be in column ${both.join(" or ")}.` };
  }
  // A category that is taken for an option would move every answer along by one.
  const options = optionColumns(columns);
  const reachesLast = choicesIn(rows, columns).some(
    (row) => NOTATIONS[best.notation].mark(row)?.at(-1)?.correct,
  );
  const repeating = options.find(({ place }) => {
    const cells = cellsAt(rows, place);
    return uniq(cells).length * 1.5 <= cells.length;
  });
  if (repeating && !reachesLast)
    return { columns, doubt: `Column ${letterOf(repeating.place)} may not hold options.` };
  return { columns };
}
