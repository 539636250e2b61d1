import { maxBy } from "es-toolkit";
import { quoted } from "./draft";
import { type Choices, type Notation, NOTATIONS } from "./notations";

export interface KeyedRow extends Choices {
  number: number;
}

/** What a header says about the answers below it. */
export interface Hints {
  /** The number in the heading of the first option. */
  firstNumber?: number;
  /** The sheet is a template whose answers are always numbers. */
  numbered?: boolean;
}

export interface Key {
  notation: Notation;
  /** The share of the rows with an answer that it reads. */
  share: number;
  doubt?: string;
}

interface Trial {
  notation: Notation;
  /** The right options of each row, where it can be read. */
  rights: (string | undefined)[];
  count: number;
}

const POINTERS: Notation[] = ["number", "index", "letter", "text", "ticks"];

function trialOf(notation: Notation, rows: Choices[]): Trial {
  const rights = rows.map((row) =>
    NOTATIONS[notation]
      .mark(row)
      ?.flatMap(({ text, correct }) => (correct ? text : []))
      .join(" and "),
  );
  return { notation, rights, count: rights.filter(Boolean).length };
}

/** A reading that explains only some of the rows that the best one does is a coincidence. */
function isRival(best: Trial, other: Trial, { firstNumber, numbered }: Hints): boolean {
  if (other.rights.some((right, at) => right && !best.rights[at])) return true;
  if (numbered && best.notation === "number") return false;
  if (other.notation === "text") return other.count * 2 > best.count;
  if (other.notation === "number" && best.notation === "index" && firstNumber !== undefined)
    return firstNumber === 1;
  if (other.notation === "index" && best.notation === "number" && firstNumber !== undefined)
    return firstNumber === 0;
  return other.count === best.count;
}

/** Tries every way in which an answer can point to an option, on the whole sheet at once. */
export function keyOf(all: KeyedRow[], hints: Hints = {}): Key {
  const rows = all.filter(({ answers }) => answers.some(Boolean));
  const trials = POINTERS.map((notation) => trialOf(notation, rows));
  const best = maxBy(
    trials,
    ({ notation, count }) => count + (notation === "index" && hints.firstNumber === 0 ? 0.5 : 0),
  )!;
  const key = { notation: best.notation, share: best.count / (rows.length || 1) };
  const gives = ({ number, answers }: KeyedRow): string =>
    `Row ${number} gives ${quoted(answers.filter(Boolean).join(", "))} as its right answer`;

  for (const other of trials.filter((trial) => isRival(best, trial, hints))) {
    const at = best.rights.findIndex((right, at) => right && (other.rights[at] ?? right) !== right);
    if (at < 0) continue;
    const meanings = [best, other].map(({ rights }) => quoted(rights[at]!)).join(" or ");
    return { ...key, doubt: `${gives(rows[at]!)}, which could mean ${meanings}.` };
  }
  const unread = rows[best.rights.indexOf(undefined)];
  return unread && key.share < 0.5
    ? { ...key, doubt: `${gives(unread)}, which names none of its options.` }
    : key;
}
