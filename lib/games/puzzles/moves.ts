import { z } from "zod";

/** Every puzzle takes these, so no kind lists them. */
export const stopwatchMoves = [
  z.strictObject({ type: z.literal("pause") }),
  z.strictObject({ type: z.literal("resume") }),
  z.strictObject({ type: z.literal("submit") }),
] as const;

export type StopwatchMove = z.output<(typeof stopwatchMoves)[number]>;

export const MAX_SIDE = 50;
export const MAX_CELL_LENGTH = 24;

/** A row or a column. */
export const coordinate = z
  .int()
  .min(0)
  .max(MAX_SIDE - 1);

const entry = z.strictObject({
  row: coordinate,
  col: coordinate,
  value: z.string().max(MAX_CELL_LENGTH).describe("Empty to clear the cell."),
});

export const enterMove = z.strictObject({
  type: z.literal("enter"),
  cells: z.array(entry).max(MAX_SIDE ** 2),
});
export const checkMove = z.strictObject({ type: z.literal("check") });
export const hintMove = z.strictObject({ type: z.literal("hint") });

export type Entry = z.output<typeof entry>;
export type EnterMove = z.output<typeof enterMove>;
export type CheckMove = z.output<typeof checkMove>;
export type HintMove = z.output<typeof hintMove>;
