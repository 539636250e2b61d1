import type { Problem } from "@/lib/engine/game";
import { type Grid, sizeOf } from "./logic/grid";
import { placeOf } from "./logic/shape";
import type { Verdict } from "./logic/solve";

export function cellName(size: number, cell: number): string {
  const { row, col } = placeOf(size, cell);
  return `row ${row + 1}, column ${col + 1}`;
}

export function faultOf(givens: Grid, verdict: Verdict): string | undefined {
  if (!givens.some(Boolean)) return "The grid is empty. Generate a puzzle, or type or paste one.";
  const name = (cell: number): string => cellName(sizeOf(givens), cell);
  switch (verdict.is) {
    case "clashing":
      return `The puzzle has no solution: the given at ${name(verdict.cells[0]!)} is repeated in its row, column or box. Change or clear it.`;
    case "impossible":
      return "The puzzle has no solution. Check the givens for a slip, or clear one.";
    case "ambiguous":
      return `The puzzle has several solutions. Add a given where they differ, such as at ${name(verdict.cells[0]!)}.`;
    case "undecided":
      return "The search for a single solution gave up. Check the givens for a slip, or add some.";
    case "sound":
      return givens.includes(0)
        ? undefined
        : "Every cell is given. Clear some for players to fill.";
  }
}

export function givensProblems(givens: Grid, verdict: Verdict): Problem[] {
  const message = faultOf(givens, verdict);
  return message ? [{ path: "givens", message }] : [];
}
