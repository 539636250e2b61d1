import { z } from "zod";

export const MAX_WORD_LENGTH = 80;

/** A word as it was written, in any case and with any spaces or hyphens. */
export const writtenWord = z
  .string()
  .max(MAX_WORD_LENGTH, `Use at most ${MAX_WORD_LENGTH} characters.`);

export const wordList = (max: number): z.ZodDefault<z.ZodArray<z.ZodString>> =>
  z.array(writtenWord).max(max, `Use at most ${max} words.`).default([]);

export const guessMove = z.strictObject({ type: z.literal("guess"), word: writtenWord });
export const revealMove = z.strictObject({ type: z.literal("reveal") });

export type GuessMove = z.output<typeof guessMove>;
export type RevealMove = z.output<typeof revealMove>;
