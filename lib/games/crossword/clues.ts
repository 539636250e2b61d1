import { type Run, runsOf, type Shape } from "../letter-grid/geometry";
import type { Clue } from "./config";

type Start = Pick<Clue, "direction" | "row" | "col">;

const startOf = ({ direction, row, col }: Start): string => `${direction} ${row} ${col}`;

/** Finds the first of the clues or runs that starts where another does. */
export function byStart<Item extends Start>(items: Item[]): (start: Start) => Item | undefined {
  const index = new Map(items.toReversed().map((item) => [startOf(item), item]));
  return (start) => index.get(startOf(start));
}

export const nameOf = ({ number, direction }: Pick<Clue, "number" | "direction">): string =>
  `${number} ${direction}`;

export const clueFor = ({ cells, ...start }: Run, text: string): Clue => ({
  ...start,
  length: cells.length,
  text,
});

/** A clue for every word of a changed grid. Written clues that lost their word come last. */
export function refitted(clues: Clue[], shape: Shape): Clue[] {
  const runs = runsOf(shape);
  const [clueAt, runAt] = [byStart(clues), byStart(runs)];
  return [
    ...runs.map((run) => clueFor(run, clueAt(run)?.text ?? "")),
    ...clues.filter((clue) => clue.text && !runAt(clue)),
  ];
}
