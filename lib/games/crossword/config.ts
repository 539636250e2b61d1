import { z } from "zod";
import { longText, shortText } from "@/lib/engine/fields";
import { direction, gridFields, places } from "../letter-grid/config";
import { coordinate, MAX_SIDE } from "../puzzles/moves";
import { contestFields, type SharedSetting } from "../puzzles/settings";
import { MAX_CLUE_LENGTH } from "../puzzles/word-list";

export const MAX_NUMBER_LENGTH = 20;

const clue = z.strictObject({
  number: z.union([z.int().min(0).max(9999), z.string().min(1).max(MAX_NUMBER_LENGTH)]),
  direction,
  row: coordinate,
  col: coordinate,
  length: z.int().min(1).max(MAX_SIDE).describe("In cells."),
  text: z.string().max(MAX_CLUE_LENGTH, `Use at most ${MAX_CLUE_LENGTH} characters.`).default(""),
});

export const config = z.strictObject({
  kind: z.literal("crossword"),
  ...gridFields,
  ...contestFields,
  clues: z
    .array(clue)
    .max(MAX_SIDE ** 2)
    .default([]),
  title: shortText.optional(),
  author: shortText.optional(),
  copyright: shortText.optional(),
  notes: longText.optional().describe("Shown to players above the grid."),
  voids: places.optional().describe('Cells marked "#" that are left blank, not drawn as blocks.'),
  circles: places.optional(),
  barsAbove: places.optional().describe("Cells with a bar along their top."),
  barsBefore: places.optional().describe("Cells with a bar on the side where their row begins."),
});

export type Config = z.output<typeof config>;
export type Clue = z.output<typeof clue>;
export type ImportedCrossword = Omit<Config, SharedSetting>;
