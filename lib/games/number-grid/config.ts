import { z } from "zod";
import { scoringFields } from "../puzzles/settings";

export const emptyGivens = (size: number): string => ".".repeat(size * size);

export const givens = z
  .string()
  .regex(
    /^([.1-4]{16}|[.1-6]{36}|[.1-9]{81})$/,
    "Use 16, 36 or 81 characters, row by row: a digit up to the grid's size, or a dot for an empty cell.",
  );

export const gridFields = {
  ...scoringFields,
  givens: givens
    .default(emptyGivens(9))
    .describe("Row by row, with a dot for an empty cell. Its length sets the size."),
};

export type GridConfig = z.output<z.ZodObject<typeof gridFields>> & { kind: string };
