import { z } from "zod";
import {
  identifier,
  image,
  link,
  listWithIds,
  longText,
  permanentId,
  shortText,
} from "@/lib/engine/fields";
import { MAX_OPTIONS, MAX_QUESTIONS, optionFields, questionFields } from "../questions/config";
import { raceFields } from "../questions/race-config";

export const MAX_OUTCOMES = 32;
export const MAX_WEIGHT = 1000;
export const MAX_TOTAL = MAX_WEIGHT * MAX_QUESTIONS;

const weight = z.int().min(-MAX_WEIGHT).max(MAX_WEIGHT);
const total = z.int().min(-MAX_TOTAL).max(MAX_TOTAL);

const outcome = z.strictObject({
  id: permanentId,
  title: shortText.default(""),
  text: longText.optional(),
  image: image.optional(),
  link: link.optional(),
  min: total.optional().describe("The lowest total of its band. Without it, there is none."),
  max: total.optional().describe("The highest total of its band. Without it, there is none."),
});

const option = z.strictObject({
  ...optionFields,
  correct: z.boolean().optional().describe("Unused, and kept for a switch to another quiz."),
  points: z
    .record(identifier, weight)
    .refine((points) => Object.keys(points).length <= MAX_OUTCOMES, `Use at most ${MAX_OUTCOMES}.`)
    .optional(),
  value: weight.optional(),
  fits: z.array(identifier).max(MAX_OUTCOMES).optional(),
});

const question = z.strictObject({ ...questionFields, options: listWithIds(option, MAX_OPTIONS) });

export const config = z.strictObject({
  kind: z.literal("outcome-quiz"),
  ...raceFields,
  rule: z.enum(["points", "range", "eliminate"]).default("points"),
  outcomes: listWithIds(outcome, MAX_OUTCOMES).default([]),
  questions: listWithIds(question, MAX_QUESTIONS).default([]),
});

export type Config = z.output<typeof config>;
export type Outcome = z.output<typeof outcome>;
export type WeightedOption = z.output<typeof option>;
