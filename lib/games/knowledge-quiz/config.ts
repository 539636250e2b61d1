import { z } from "zod";
import { inRange, listWithIds, type Range } from "@/lib/engine/fields";
import { MAX_QUESTIONS, quizQuestion } from "../questions/config";
import { raceFields } from "../questions/race-config";

export const RANGES = {
  pointsPerCorrect: { min: 10, max: 500, step: 10, default: 100 },
  wrongPenalty: { min: 0, max: 200, step: 10, default: 0 },
  bonusPerSecond: { min: 0, max: 50, step: 1, default: 10 },
  bonusNeedsPercent: { min: 0, max: 100, step: 1, default: 0 },
  feedbackSeconds: { min: 0.4, max: 3, step: 0.1, default: 1.2 },
} satisfies Record<string, Range>;

export const config = z
  .strictObject({
    kind: z.literal("knowledge-quiz"),
    ...raceFields,
    pointsPerCorrect: inRange(RANGES.pointsPerCorrect),
    wrongPenalty: inRange(RANGES.wrongPenalty).describe("Above 0, it switches `skip` on."),
    bonusPerSecond: inRange(RANGES.bonusPerSecond),
    bonusNeedsPercent: inRange(RANGES.bonusNeedsPercent),
    feedbackSeconds: inRange(RANGES.feedbackSeconds),
    revealCorrect: z.boolean().default(true),
    questions: listWithIds(quizQuestion, MAX_QUESTIONS).default([]),
  })
  // Nobody should be forced into a guess that costs points.
  .overwrite((quiz) => ({ ...quiz, skip: quiz.skip || quiz.wrongPenalty > 0 }));

export type Config = z.output<typeof config>;
