import { z } from "zod";
import { writtenWord } from "../words/fields";

export const TRIES = 6;
export const LENGTH = { min: 4, max: 8, step: 1, default: 5 };

export const isAnswerLength = (length: number): boolean =>
  length >= LENGTH.min && length <= LENGTH.max;

export const config = z.strictObject({
  kind: z.literal("word-guess"),
  revealAnswer: z.boolean().default(false).describe("Shows the answer to a player who missed it."),
  answer: writtenWord.default(""),
});

export type Config = z.output<typeof config>;
