import { memoize } from "es-toolkit";
import { countOf, type DigitSet, digitsIn, lowestDigit, only } from "./digit-set";
import type { Position } from "./position";
import type { Shape, Unit } from "./shape";

/** None of these digits goes in any of these cells. */
export interface Absence {
  cells: number[];
  digits: DigitSet;
}

/** One piece of reasoning: within `unit`, the `digits` belong in the `cells`. */
export interface Step {
  technique: "nakedSingle" | "hiddenSingle" | "locked" | "nakedPair" | "hiddenPair";
  unit?: Unit;
  /** For locked candidates, the other unit in which the cells lie. */
  crossing?: Unit;
  cells: number[];
  digits: DigitSet;
  premise: Absence;
}

export interface Elimination extends Step {
  conclusion: Absence;
}

export const except = (cells: number[], left: number[]): number[] =>
  cells.filter((cell) => !left.includes(cell));

/** Every way in which a box and a line cross, seen from either side. */
const crossingsOf = memoize(({ units }: Shape) =>
  units.flatMap((unit) =>
    units
      .filter((other) => (other.kind === "box") !== (unit.kind === "box"))
      .map((crossing) => ({
        unit,
        crossing,
        shared: unit.cells.filter((cell) => crossing.cells.includes(cell)),
        restOfUnit: except(unit.cells, crossing.cells),
        restOfCrossing: except(crossing.cells, unit.cells),
      }))
      .filter(({ shared }) => shared.length > 0),
  ),
);

/** A digit that a unit can hold only where it crosses another is nowhere else in that other. */
function lockedCandidates(position: Position): Elimination | undefined {
  for (const { unit, crossing, shared, restOfUnit, restOfCrossing } of crossingsOf(
    position.shape,
  )) {
    const locked = position.fitting(shared) & ~position.fitting(restOfUnit);
    const useful = locked && locked & position.fitting(restOfCrossing);
    if (!useful) continue;
    const digits = only(lowestDigit(useful));
    return {
      technique: "locked",
      unit,
      crossing,
      cells: position.placesFor(digits, shared),
      digits,
      premise: { cells: restOfUnit, digits },
      conclusion: { cells: restOfCrossing, digits },
    };
  }
  return undefined;
}

/** Two cells that can hold only the same two digits keep them from the rest of their unit. */
function nakedPair(position: Position): Elimination | undefined {
  const { candidates, shape } = position;
  for (const unit of shape.units) {
    for (const first of unit.cells) {
      const digits = candidates[first]!;
      if (countOf(digits) !== 2) continue;
      const cells = unit.cells.filter((cell) => candidates[cell] === digits);
      if (cells.length !== 2) continue;
      const others = except(unit.cells, cells);
      if (!(position.fitting(others) & digits)) continue;
      return {
        technique: "nakedPair",
        unit,
        cells,
        digits,
        premise: { cells, digits: ~digits },
        conclusion: { cells: others, digits },
      };
    }
  }
  return undefined;
}

/** The digits that fit exactly two cells of a unit. */
export function fittingTwice({ candidates }: Position, { cells }: Unit): DigitSet {
  let once = 0;
  let twice = 0;
  let thrice = 0;
  for (const cell of cells) {
    thrice |= twice & candidates[cell]!;
    twice |= once & candidates[cell]!;
    once |= candidates[cell]!;
  }
  return twice & ~thrice;
}

/** Two digits that fit only the same two cells of a unit leave no room there for any other. */
function hiddenPair(position: Position): Elimination | undefined {
  const { candidates, shape } = position;
  for (const unit of shape.units) {
    const scarce = fittingTwice(position, unit);
    if (countOf(scarce) < 2) continue;
    for (const digit of digitsIn(scarce)) {
      const cells = position.placesFor(only(digit), unit.cells);
      const partners = scarce & candidates[cells[0]!]! & candidates[cells[1]!]! & ~only(digit);
      if (!partners) continue;
      const digits = only(digit) | only(lowestDigit(partners));
      if (position.fitting(cells) === digits) continue;
      return {
        technique: "hiddenPair",
        unit,
        cells,
        digits,
        premise: { cells: except(unit.cells, cells), digits },
        conclusion: { cells, digits: ~digits },
      };
    }
  }
  return undefined;
}

/** Rules out candidates by the simplest reasoning beyond singles that gets anywhere. */
export function eliminate(position: Position): Elimination | undefined {
  const step = lockedCandidates(position) ?? nakedPair(position) ?? hiddenPair(position);
  step?.conclusion.cells.forEach((cell) => position.ruleOut(cell, step.conclusion.digits));
  return step;
}
