import { countOf, digitsIn, only } from "./digit-set";
import { type Absence, eliminate, type Elimination, except, type Step } from "./eliminations";
import type { Grid } from "./grid";
import { Position } from "./position";
import { tightestCell } from "./search";
import type { Unit } from "./shape";

/** One sentence of a hint. */
export interface Reason extends Pick<Step, "cells"> {
  technique: Step["technique"] | "mistake" | "trial";
  digits: number[];
  unit?: Omit<Unit, "cells">;
  crossing?: Omit<Unit, "cells">;
}

export interface Hint {
  cell: number;
  /** The last is about the cell itself, and those before it lead there. */
  reasons: Reason[];
}

function hiddenSingle(position: Position): Step | undefined {
  for (const unit of position.shape.units) {
    const single = position.hiddenSingleIn(unit);
    if (!single) continue;
    const [cells, digits] = [[single.cell], only(single.digit)];
    const premise = { cells: except(unit.cells, cells), digits };
    return { technique: "hiddenSingle", unit, cells, digits, premise };
  }
  return undefined;
}

function nakedSingle({ candidates }: Position): Step | undefined {
  const cell = candidates.findIndex((digits) => countOf(digits) === 1);
  if (cell < 0) return undefined;
  const [cells, digits] = [[cell], candidates[cell]!];
  return { technique: "nakedSingle", cells, digits, premise: { cells, digits: ~digits } };
}

/** The eliminations on which the last step rests, directly or through one another, and that step. */
function leadingTo(last: Step, eliminations: Elimination[], { candidates }: Position): Step[] {
  const supports = ({ cells, digits }: Absence, { premise }: Step): boolean =>
    cells.some(
      (cell) => premise.cells.includes(cell) && candidates[cell]! & digits & premise.digits,
    );
  const needed = [last];
  for (const step of eliminations.toReversed()) {
    if (needed.some((later) => supports(step.conclusion, later))) needed.unshift(step);
  }
  return needed;
}

const named = (unit?: Unit): Reason["unit"] => unit && { kind: unit.kind, index: unit.index };

const toReason = ({ technique, cells, digits, unit, crossing }: Step): Reason => ({
  technique,
  cells,
  digits: digitsIn(digits),
  unit: named(unit),
  crossing: named(crossing),
});

/** Where to guess: if possible a cell whose wrong candidates fail on singles alone. */
function trial(position: Position, solution: Grid): Hint {
  const digitsAt = (cell: number): number[] => digitsIn(position.candidates[cell]!);
  const failsSoon = (cell: number, digit: number): boolean =>
    digit !== solution[cell] && position.copy().place(cell, digit).fillSingles().broken;
  const cell =
    position.shape.cells.find(
      (at) => digitsAt(at).length === 2 && digitsAt(at).some((digit) => failsSoon(at, digit)),
    ) ?? tightestCell(position);
  return { cell, reasons: [{ technique: "trial", cells: [cell], digits: digitsAt(cell) }] };
}

/** The simplest way forward, unless the grid is solved. A mistake comes before all else. */
export function hintFor(grid: Grid, solution: Grid): Hint | undefined {
  const wrong = grid.findIndex((digit, cell) => digit && digit !== solution[cell]);
  if (wrong >= 0) {
    return {
      cell: wrong,
      reasons: [{ technique: "mistake", cells: [wrong], digits: [grid[wrong]!] }],
    };
  }

  const start = Position.of(grid);
  if (start.solved) return undefined;
  const position = start.copy();
  const eliminations: Elimination[] = [];
  for (;;) {
    const single = nakedSingle(position) ?? hiddenSingle(position);
    if (single) {
      return {
        cell: single.cells[0]!,
        reasons: leadingTo(single, eliminations, start).map(toReason),
      };
    }
    const step = eliminate(position);
    if (!step) return trial(start, solution);
    eliminations.push(step);
  }
}
