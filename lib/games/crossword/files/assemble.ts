import { minBy, upperFirst } from "es-toolkit";
import { longText, shortText } from "@/lib/engine/fields";
import { type Skipped, Unreadable } from "@/lib/engine/reader";
import { cellsAt, type Run, runsOf } from "../../letter-grid/geometry";
import { directionOfLetters } from "../../puzzles/letters";
import { MAX_CLUE_LENGTH } from "../../puzzles/word-list";
import { nameWords } from "../../words/name-words";
import { clueFor, nameOf } from "../clues";
import { type Clue, type ImportedCrossword, MAX_NUMBER_LENGTH } from "../config";
import { answerFinder } from "./answers";
import { drawingOf, undrawn } from "./drawing";
import type { Cell, Sheet, SheetClue } from "./sheet";

export interface Assembled {
  crossword: ImportedCrossword;
  skipped: Skipped[];
}

const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, " ").trim();

function cutTo(most: number, text: string, where: string, skipped: Skipped[]): string {
  if (text.length > most) skipped.push({ where, why: `It is cut short at ${most} characters.` });
  return text.slice(0, most).toWellFormed();
}

function headingOf({ heading }: Sheet, skipped: Skipped[]): Sheet["heading"] {
  const parts = Object.entries(heading).map(([part, written = ""]) => {
    const [text, { maxLength }] =
      part === "notes"
        ? [written.split("\n").map(oneLine).filter(Boolean).join("\n"), longText]
        : [oneLine(written), shortText];
    return [part, cutTo(maxLength!, text, upperFirst(part), skipped)];
  });
  return Object.fromEntries(parts.filter(([, text]) => text));
}

function numberOf(written: string | undefined, run: Run): Clue["number"] {
  const label = oneLine(written ?? "").toWellFormed();
  if (/^\d{1,4}$/.test(label)) return Number(label);
  return label && label.length <= MAX_NUMBER_LENGTH ? label : run.number;
}

function textOf({ text, enumeration }: SheetClue): string {
  const [clue, lengths] = [oneLine(text), oneLine(enumeration ?? "").replace(/,? /g, ",")];
  return clue && lengths && !/\d\)$/.test(clue) ? `${clue} (${lengths})` : clue;
}

/** The clue of each word that has one. The later words of a linked answer point to the first. */
function cluesOf(sheet: Sheet, cells: Cell[], runs: Run[], skipped: Skipped[]): Map<Run, Clue> {
  const runsFor = answerFinder(cells, runs, sheet.clues);
  const [own, pointers] = [new Map<Run, Clue>(), new Map<Run, Clue>()];
  const formatted: string[] = [];
  for (const clue of sheet.clues) {
    const [first, ...linked] = runsFor(clue);
    if (!first || own.has(first)) {
      skipped.push({
        where: oneLine(`Clue ${clue.number.slice(0, 20)} "${clue.text.slice(0, 40)}"`),
        why: first ? "Its word has a clue already." : "It is for no word across or down.",
      });
      continue;
    }
    const number = numberOf(clue.number, first);
    const name = nameOf({ ...first, number });
    const text = cutTo(MAX_CLUE_LENGTH, textOf(clue), name, skipped);
    own.set(first, { ...clueFor(first, text), number });
    if (clue.formatted) formatted.push(name);
    // An arrow needs no translation.
    for (const run of linked)
      pointers.set(run, {
        ...clueFor(run, `→ ${number}`),
        number: numberOf(cells[run.cells[0]!]!.labels?.[0], run),
      });
  }
  if (formatted.length > 0)
    skipped.push({
      where: nameWords(formatted),
      why: "Italics, pictures and other formatting are not kept.",
    });
  return new Map([
    ...pointers,
    ...[...own].filter(([run, { text }]) => text || !pointers.has(run)),
  ]);
}

function assembleFacing(sheet: Sheet, backwards: boolean): Assembled {
  const rows = backwards ? sheet.rows.map((row) => row.toReversed()) : sheet.rows;
  const [cells, drawing] = [rows.flat(), drawingOf(rows, backwards)];
  const runs = runsOf(drawing);
  if (runs.length === 0) throw new Unreadable("This grid has no words.");
  const skipped = [...(sheet.skipped ?? []), ...undrawn(cells)];
  const written = cluesOf(sheet, cells, runs, skipped);
  const given = cellsAt(drawing.givens, rows[0]!.length);
  const clues = runs.flatMap((run) => {
    const number = numberOf(cells[run.cells[0]!]!.labels?.[0], run);
    const clue = written.get(run) ?? { ...clueFor(run, ""), number };
    if (clue.text) return clue;
    if (run.cells.every((cell) => given.has(cell))) return [];
    skipped.push({ where: nameOf(clue), why: "It has no clue. Write one before you publish." });
    return clue;
  });
  const heading = headingOf(sheet, skipped);
  return { crossword: { kind: "crossword", ...heading, ...drawing, clues }, skipped };
}

/** Programs store Hebrew and Arabic grids either way round. The right way is the one that the clues fit. */
export function assemble(sheet: Sheet): Assembled {
  const letters = sheet.rows.flat().map(({ letter }) => letter);
  const ways = directionOfLetters(letters.join("")) === "rtl" ? [false, true] : [false];
  const assembled = ways.map((backwards) => assembleFacing(sheet, backwards));
  return minBy(assembled, ({ skipped }) => skipped.length)!;
}
