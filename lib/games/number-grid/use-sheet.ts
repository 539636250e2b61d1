import { useState } from "react";
import type { Entry } from "../puzzles/moves";
import type { Content } from "./cell";
import type { Edit } from "./edits";
import { placeOf } from "./logic/shape";
import type { Shown } from "./rules";

export interface Sheet {
  /** The givens, what is saved and what is on its way, together. */
  cells: Content[];
  isGiven(cell: number): boolean;
  /** Ignores an edit that would touch a given. */
  apply(edit: Edit): void;
  /** Absent when there is no step to take. Returns a cell that the step changed. */
  undo?(): number;
  redo?(): number;
}

interface Entries {
  typedAt(row: number, col: number): string | undefined;
  enter(cells: Entry[]): void;
}

/** The grid as the player has written on it, with its history. */
export function useSheet({ givens, signs, cells: saved }: Shown, entries: Entries): Sheet {
  const [{ past, future }, setHistory] = useState({ past: [] as Edit[], future: [] as Edit[] });
  const isGiven = (cell: number): boolean => givens[cell] !== ".";
  const cells = saved.map((content, cell) => {
    const { row, col } = placeOf(signs.length, cell);
    return isGiven(cell) ? givens[cell]! : (entries.typedAt(row, col) ?? content);
  });

  /** Returns the edit that takes it back. */
  function write(edit: Edit): Edit {
    entries.enter(edit.map(([cell, value]) => ({ ...placeOf(signs.length, cell), value })));
    return edit.map(([cell]) => [cell, cells[cell]!]);
  }

  function apply(edit: Edit): void {
    const changes = edit.filter(([cell, content]) => content !== cells[cell]);
    if (changes.length === 0 || edit.some(([cell]) => isGiven(cell))) return;
    setHistory({ past: [write(changes), ...past], future: [] });
  }

  function undo(): number {
    setHistory({ past: past.slice(1), future: [write(past[0]!), ...future] });
    return past[0]![0]![0];
  }

  function redo(): number {
    setHistory({ past: [write(future[0]!), ...past], future: future.slice(1) });
    return future[0]![0]![0];
  }

  return { cells, isGiven, apply, undo: past[0] && undo, redo: future[0] && redo };
}
