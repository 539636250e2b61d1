import { type Skipped, Unreadable } from "@/lib/engine/reader";
import type { Direction } from "../../letter-grid/geometry";
import { MAX_SIDE } from "../../puzzles/moves";

export interface Cell {
  gap?: "block" | "void";
  letter?: string;
  /** What clues may call it, its number first. */
  labels?: string[];
  given?: boolean;
  circle?: boolean;
  shaded?: boolean;
  /** It has a picture or a corner mark. */
  decorated?: boolean;
  /** The sides that have one, out of T, R, B and L. */
  bars?: string;
}

export interface Start {
  /** Absent where a file lists its clues in order, without numbers. */
  label?: string;
  direction?: Direction;
}

export interface SheetClue {
  number: string;
  text: string;
  /** Its text had italics or the like. */
  formatted?: boolean;
  /** The lengths of the answer's words, such as "3,5". */
  enumeration?: string;
  /** Every cell of the answer, or where each of its linked words starts. */
  answer: { cells: (Cell | undefined)[] } | { starts: Start[] };
}

/** A crossword as any of the formats tells it, with its cells from left to right. */
export interface Sheet {
  rows: Cell[][];
  clues: SheetClue[];
  heading: Partial<Record<"title" | "author" | "copyright" | "notes", string>>;
  skipped?: Skipped[];
}

export const NO_SOLUTION = "This file holds no solution. Export the crossword with its answers.";

export const BLOCKS_SHOWN = {
  where: "Grid",
  why: "The crossword is diagramless, but players will see its blocks.",
};

export function checkSize(width: number, height: number): void {
  if (Math.max(width, height) > MAX_SIDE)
    throw new Unreadable(
      `This grid is ${width} × ${height}. A crossword is at most ${MAX_SIDE} × ${MAX_SIDE}.`,
    );
}

export const isShade = (colour?: string): boolean =>
  colour !== undefined && !/^(#?f{3,6}|white|0)?$/i.test(colour);
