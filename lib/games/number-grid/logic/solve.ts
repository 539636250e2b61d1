import { eliminate } from "./eliminations";
import { clashesIn, type Grid } from "./grid";
import { Position } from "./position";
import { search } from "./search";

export type Verdict =
  | { is: "sound"; solution: Grid }
  | { is: "clashing"; cells: number[] }
  /** `cells` are those in which two of the solutions differ. */
  | { is: "ambiguous"; cells: number[] }
  | { is: "impossible" }
  | { is: "undecided" };

/** Whether any givens at all, however careless, have exactly one solution. */
export function solve(givens: Grid): Verdict {
  const clashes = clashesIn(givens);
  if (clashes.length > 0) return { is: "clashing", cells: clashes };

  // Reasoning sees through some hopeless grids on which guessing would take minutes.
  const position = Position.of(givens).fillSingles();
  while (!position.broken && eliminate(position)) position.fillSingles();

  const { solutions, gaveUp } = search(position, 2);
  const [solution, other] = solutions;
  if (gaveUp) return { is: "undecided" };
  if (!solution) return { is: "impossible" };
  if (!other) return { is: "sound", solution };
  return {
    is: "ambiguous",
    cells: position.shape.cells.filter((at) => solution[at] !== other[at]),
  };
}
