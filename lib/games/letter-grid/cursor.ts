import { type Direction, turned } from "./geometry";
import type { Line, Plan } from "./plan";

export interface Cursor {
  cell: number;
  direction: Direction;
}

export const lineAt = ({ lines }: Plan, { cell, direction }: Cursor): Line | undefined =>
  lines.find((line) => line.direction === direction && line.cells.includes(cell));

/** Keeps the direction, unless the cell's only word runs the other way. */
export function settle(plan: Plan, cursor: Cursor): Cursor {
  const other = { ...cursor, direction: turned(cursor.direction) };
  return !lineAt(plan, cursor) && lineAt(plan, other) ? other : cursor;
}

export const turn = (plan: Plan, cursor: Cursor): Cursor =>
  settle(plan, { ...cursor, direction: turned(cursor.direction) });

/** Along the word, stopping at its ends. */
export function advance(plan: Plan, cursor: Cursor, by: number): Cursor {
  const cells = lineAt(plan, cursor)?.cells ?? [cursor.cell];
  const index = Math.max(0, Math.min(cells.indexOf(cursor.cell) + by, cells.length - 1));
  return { ...cursor, cell: cells[index]! };
}

export const startOf = (
  { cells, direction }: Line,
  isEmpty: (cell: number) => boolean,
): Cursor => ({
  cell: cells.find(isEmpty) ?? cells[0]!,
  direction,
});

/** An arrow across the word turns first. Otherwise it moves to the next cell, over any blocks. */
function arrow(plan: Plan, cursor: Cursor, direction: Direction, sign: number): Cursor {
  const { cols, squares } = plan;
  if (direction !== cursor.direction && lineAt(plan, { ...cursor, direction }))
    return { ...cursor, direction };
  const step = direction === "across" ? sign : sign * cols;
  const row = Math.floor(cursor.cell / cols);
  for (let cell = cursor.cell + step; squares[cell]; cell += step) {
    if (direction === "across" && Math.floor(cell / cols) !== row) break;
    if (!squares[cell]!.gap) return settle(plan, { cell, direction });
  }
  return cursor;
}

/** Where a key takes the cursor, if it is one that moves it. */
export function afterKey(plan: Plan, cursor: Cursor, key: string): Cursor | undefined {
  const rightwards = plan.dir === "rtl" ? -1 : 1;
  switch (key) {
    case "ArrowRight":
      return arrow(plan, cursor, "across", rightwards);
    case "ArrowLeft":
      return arrow(plan, cursor, "across", -rightwards);
    case "ArrowDown":
      return arrow(plan, cursor, "down", 1);
    case "ArrowUp":
      return arrow(plan, cursor, "down", -1);
    case "Home":
      return advance(plan, cursor, -Infinity);
    case "End":
      return advance(plan, cursor, Infinity);
    default:
      return undefined;
  }
}
