import { type Refusal, refuse } from "@/lib/engine/game";
import type { Language } from "@/lib/texts/catalogue";
import { foldLetters } from "../puzzles/letters";
import { type Entry, MAX_CELL_LENGTH } from "../puzzles/moves";
import type { Marks } from "../puzzles/puzzle";
import type { AnswerKey } from "./answer-key";
import type { GridConfig, RevealMove } from "./config";
import { BLOCK, type Place } from "./geometry";

/** Cells are named by their homes in the answer key. */
export interface Progress {
  entries: string[];
  given: number[];
  revealed: number[];
  /** Found wrong by a check, and not changed since. */
  flagged: number[];
  /** The runs that a reveal completed. */
  spoiled: number[];
  /** The most that one reveal has filled, where that is more than a letter. */
  revealedWhole?: "word" | "grid";
}

export function startWith(key: AnswerKey, givenCells: Iterable<number>): Progress {
  const cells = new Set(givenCells);
  const given = new Set(key.open.filter((cell) => cells.has(cell)).map((cell) => key.homes[cell]!));
  const entries = key.letters.map((letter, cell) => (given.has(cell) ? letter : ""));
  return { entries, given: [...given], revealed: [], flagged: [], spoiled: [] };
}

const isRight = ({ letters, homes }: AnswerKey, entries: string[], cell: number): boolean =>
  entries[homes[cell]!] === letters[cell];

function cellAt({ cols, letters }: AnswerKey, { row, col }: Partial<Place>): number | undefined {
  if (row === undefined || col === undefined || col >= cols) return undefined;
  const cell = row * cols + col;
  return (letters[cell] ?? BLOCK) === BLOCK ? undefined : cell;
}

function withEntries<Kept extends Progress>(progress: Kept, entries: string[]): Kept {
  const flagged = progress.flagged.filter((home) => entries[home] === progress.entries[home]);
  return { ...progress, entries, flagged };
}

/** A fixed cell is passed over, not refused, so that the rest of a batch is saved. */
export function enter<Kept extends Progress>(
  key: AnswerKey,
  progress: Kept,
  typed: Entry[],
  language: Language,
): Kept | Refusal {
  const fixed = new Set([...progress.given, ...progress.revealed]);
  const entries = [...progress.entries];
  for (const entry of typed) {
    const cell = cellAt(key, entry);
    if (cell === undefined) return refuse("The grid has no such cell.");
    const value = foldLetters(entry.value, language).trim();
    if (value.length > MAX_CELL_LENGTH) return refuse("That is too long for a cell.");
    if (!fixed.has(key.homes[cell]!)) entries[key.homes[cell]!] = value;
  }
  return withEntries(progress, entries);
}

export function check<Kept extends Progress>(key: AnswerKey, progress: Kept): Kept {
  const { entries } = progress;
  const flagged = key.open.filter((cell) => entries[cell] && !isRight(key, entries, cell));
  return { ...progress, flagged };
}

function cellsInScope(key: AnswerKey, move: RevealMove): number[] | undefined {
  if (move.scope === "grid") return key.open;
  const cell = cellAt(key, move);
  if (cell === undefined) return undefined;
  if (move.scope === "letter") return [cell];
  return key.runs.find(
    ({ direction, cells }) => (move.direction ?? direction) === direction && cells.includes(cell),
  )?.cells;
}

export function reveal<Kept extends Progress>(
  key: AnswerKey,
  progress: Kept,
  move: RevealMove,
): Kept | Refusal {
  const cells = cellsInScope(key, move);
  if (!cells) return refuse(`The grid has no ${move.scope} there.`);
  const filled = new Set(
    cells.filter((cell) => !isRight(key, progress.entries, cell)).map((cell) => key.homes[cell]!),
  );
  if (filled.size === 0) return progress;

  const entries = progress.entries.map((entry, home) =>
    filled.has(home) ? key.letters[home]! : entry,
  );
  const completed = key.runs.flatMap(({ cells }, run) =>
    cells.some((cell) => filled.has(key.homes[cell]!)) &&
    cells.every((cell) => isRight(key, entries, cell))
      ? [run]
      : [],
  );
  return {
    ...withEntries(progress, entries),
    revealed: [...progress.revealed, ...filled],
    spoiled: [...new Set([...progress.spoiled, ...completed])],
    revealedWhole: move.scope === "letter" ? progress.revealedWhole : move.scope,
  };
}

/** Asked after every move. It stops at the first cell that is not right. */
export const isDone = (key: AnswerKey, { entries }: Progress): boolean =>
  key.open.every((cell) => isRight(key, entries, cell));

export function mark(key: AnswerKey, settings: GridConfig, progress: Progress): Marks {
  const total = key.runs.length;
  if (progress.revealedWhole === "grid")
    return { points: 0, correct: 0, total, complete: true, lost: true };

  const revealed = new Set(progress.revealed);
  const spoiled = new Set(progress.spoiled);
  const right = (cell: number): boolean => isRight(key, progress.entries, cell);
  const isRevealed = (cell: number): boolean => revealed.has(key.homes[cell]!);
  const correct = key.runs.filter(({ cells }, run) => cells.every(right) && !spoiled.has(run));
  const penalties = revealed.size && key.open.filter(isRevealed).length;
  return {
    points: correct.length * settings.points - penalties * settings.revealPenalty,
    correct: correct.length,
    total,
    complete: isDone(key, progress),
    revealed: revealed.size > 0,
    forfeitsBonus:
      progress.revealedWhole === "word" ||
      progress.spoiled.some((run) => key.runs[run]!.cells.every(isRevealed)),
  };
}
