import { z } from "zod";
import { inRange, listWithIds, type Range } from "@/lib/engine/fields";
import { contestFields, scoringFields } from "../puzzles/settings";
import { MAX_QUESTIONS, quizQuestion } from "../questions/config";

export const BONUS_NEEDS_PERCENT = { min: 0, max: 100, step: 1, default: 0 } satisfies Range;

export const config = z.strictObject({
  kind: z.literal("self-paced-quiz"),
  ...scoringFields,
  ...contestFields,
  bonusNeedsPercent: inRange(BONUS_NEEDS_PERCENT),
  questions: listWithIds(quizQuestion, MAX_QUESTIONS).default([]),
});

export type Config = z.output<typeof config>;
