import { z } from "zod";
import { image, inRange, type Range } from "@/lib/engine/fields";
import { contestFields } from "../puzzles/settings";

export const MAX_PIECES = 150;

export const RANGES = {
  columns: { min: 2, max: 30, step: 1, default: 4 },
  rows: { min: 2, max: 30, step: 1, default: 3 },
} satisfies Record<string, Range>;

export const config = z
  .strictObject({
    kind: z.literal("jigsaw"),
    image: image.optional(),
    columns: inRange(RANGES.columns),
    rows: inRange(RANGES.rows),
    ...contestFields,
  })
  .refine(({ columns, rows }) => columns * rows <= MAX_PIECES, {
    path: ["columns"],
    error: `Use at most ${MAX_PIECES} pieces: lower the columns or the rows.`,
  });

export type Config = z.output<typeof config>;
