import fc from "fast-check";
import { memoize } from "es-toolkit";
import { seededRandom } from "@/lib/engine/random";
import type { Entry, StopwatchMove } from "../../puzzles/moves";
import type { PuzzleState } from "../../puzzles/puzzle";
import type { Trial } from "../../testing/trial";
import type { GridConfig } from "../config";
import { difficultiesAt } from "../logic/difficulty";
import { sizeOf, writeGrid } from "../logic/grid";
import { makePuzzle } from "../logic/make-puzzle";
import { placeOf, SIZES } from "../logic/shape";
import type { Move, Progress } from "../rules";
import { solutionsOf } from "./checker";

const PUZZLES = SIZES.flatMap((size) =>
  difficultiesAt(size).map((level) => writeGrid(makePuzzle(size, level, seededRandom("trial")))),
);

const solutionOf = memoize((givens: string) => solutionsOf(givens)[0]!);

/** The cells that a player has to fill, with their right digits. */
export const rightEntries = (givens: string): Entry[] =>
  [...solutionOf(givens)].flatMap((value, cell) =>
    givens[cell] === "." ? [{ ...placeOf(sizeOf(givens), cell), value }] : [],
  );

export function trialOf(
  documentOf: (size: number) => object,
): Trial<GridConfig, PuzzleState<Progress>, Move | StopwatchMove> {
  return {
    documents: fc
      .tuple(fc.constantFrom(...PUZZLES), fc.constantFrom(1, 10))
      .map(([givens, points]) => ({ ...documentOf(sizeOf(givens)), givens, points })),

    moves({ givens }, { progress }) {
      const size = sizeOf(givens);
      const due = rightEntries(givens).filter(
        ({ row, col, value }) => progress.cells[row * size + col] !== value,
      );
      const enter = (cells: Entry[]): Move => ({ type: "enter", cells });
      return [
        ...[1, 2, 3, 5, 8, 13, 21].map((count) => enter(due.slice(0, count))),
        ...["", "1", "9", "c", "(31)", "(9)", "?"].map((value) => enter([{ ...due[0]!, value }])),
        enter([{ row: 8, col: 0, value: "1" }]),
        ...(["check", "hint", "pause", "resume", "resume", "submit"] as const).map((type) => ({
          type,
        })),
        { type: "reveal", scope: "grid" },
      ];
    },

    secrets({ givens }, { over }) {
      const whole = [...solutionOf(givens)];
      const open = whole.map((digit, cell) => (givens[cell] === "." ? digit : ""));
      return over
        ? []
        : [whole.join(""), whole.join(), JSON.stringify(whole), JSON.stringify(open)];
    },
  };
}
