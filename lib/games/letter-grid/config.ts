import { z } from "zod";
import { shortText } from "@/lib/engine/fields";
import type { GameConfig } from "@/lib/engine/game";
import {
  type CheckMove,
  coordinate,
  type EnterMove,
  MAX_CELL_LENGTH,
  MAX_SIDE,
} from "../puzzles/moves";
import { penaltyFields, scoringFields } from "../puzzles/settings";

export const MAX_WORDS = 200;

const side = `A grid is at most ${MAX_SIDE} × ${MAX_SIDE}.`;

export const direction = z.enum(["across", "down"]);
export const places = z
  .array(z.strictObject({ row: coordinate, col: coordinate }))
  .max(MAX_SIDE ** 2);

/** What crosswords, kriss krosses and codewords all have. */
export const gridFields = {
  ...scoringFields,
  ...penaltyFields,
  grid: z
    .array(z.array(z.string().max(MAX_CELL_LENGTH)).max(MAX_SIDE, side))
    .max(MAX_SIDE, side)
    .default([])
    .describe('The solution, as rows of cells. "#" is no cell.'),
  givens: places.optional().describe("Cells that are filled in from the start."),
  unplaced: z
    .array(shortText)
    .max(MAX_WORDS)
    .optional()
    .describe("Words that the generator could not fit."),
};

export type GridConfig = z.output<z.ZodObject<typeof gridFields>> & { kind: string };

const KINDS = ["crossword", "kriss-kross", "codeword"];

/** The letters of the game being replaced, if it is a sister kind. Its givens suit only itself. */
export const keptGrid = (previous?: GameConfig): string[][] =>
  previous && KINDS.includes(previous.kind) ? (previous as GridConfig).grid : [];

export const revealMove = z.strictObject({
  type: z.literal("reveal"),
  scope: z.enum(["letter", "word", "grid"]),
  row: coordinate.optional(),
  col: coordinate.optional(),
  direction: direction.optional(),
});

export type RevealMove = z.output<typeof revealMove>;
export type Move = EnterMove | CheckMove | RevealMove;
