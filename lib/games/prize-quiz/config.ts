import { z } from "zod";
import { inRange, listWithIds } from "@/lib/engine/fields";
import { MAX_QUESTIONS, quizQuestion, SECONDS } from "../questions/config";

export const MAX_ORDER = 1_000_000;

const question = quizQuestion.extend({
  seconds: inRange(SECONDS),
  order: z
    .int()
    .min(0)
    .max(MAX_ORDER)
    .optional()
    .describe("Questions that have one come first, lowest first. The rest follow shuffled."),
});

export const config = z.strictObject({
  kind: z.literal("prize-quiz"),
  questions: listWithIds(question, MAX_QUESTIONS).default([]),
});

export type Config = z.output<typeof config>;
export type TimedQuestion = z.output<typeof question>;
