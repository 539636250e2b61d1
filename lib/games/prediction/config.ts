import { z } from "zod";
import { identifier, inRange, listWithIds, type Range, shortText } from "@/lib/engine/fields";
import { MAX_QUESTIONS, quizQuestion } from "../questions/config";

export const POINTS = { min: 1, max: 1000, step: 1, default: 10 } satisfies Range;
export const LINE = { min: 0.5, max: 499.5, step: 1, default: 2.5 } satisfies Range;
/** Enough for every team of a tournament. */
export const MAX_OPTIONS = 64;

export const MARKETS = [
  "winner",
  "double-chance",
  "both-score",
  "total-goals",
  "exact-score",
  "half-time",
  "odd-even",
] as const;

const moment = z.iso
  .datetime({ offset: true, error: "Use a time with its offset, such as 2027-05-01T15:00:00Z." })
  .max(40);

const event = z.strictObject({
  name: shortText.optional(),
  league: shortText.optional(),
  home: shortText,
  away: shortText,
  startsAt: moment,
  feed: z
    .strictObject({
      source: z.string().max(2000),
      fixture: z.string().max(500),
      market: z.enum(MARKETS),
      line: z.number().min(LINE.min).max(LINE.max).optional(),
    })
    .optional()
    .describe("The fixture whose result resolves the question."),
});

const question = quizQuestion.extend({
  points: inRange(POINTS),
  event: event.optional(),
  lockedAt: moment.optional().describe("It is locked from then on, wherever its event moves."),
  flag: z.enum(["postponed", "cancelled", "awarded"]).optional(),
  cancelled: z.boolean().optional().describe("Scores for nobody."),
  options: listWithIds(quizQuestion.shape.options.element, MAX_OPTIONS),
});

export const config = z.strictObject({
  kind: z.literal("prediction"),
  questions: listWithIds(question, MAX_QUESTIONS).default([]),
});

export const move = z.strictObject({
  type: z.literal("predict"),
  question: identifier,
  option: identifier,
});

export type Config = z.output<typeof config>;
export type Prediction = z.output<typeof question>;
export type Match = z.output<typeof event>;
export type Market = (typeof MARKETS)[number];
export type Move = z.output<typeof move>;
