import { pickBy } from "es-toolkit";
import { z } from "zod";
import { inRange, type Range } from "@/lib/engine/fields";
import type { GameConfig } from "@/lib/engine/game";

export const RACE_RANGES = {
  totalSeconds: { min: 15, max: 300, step: 5, default: 90 },
  questionsPerGame: { min: 0, max: 50, step: 1, default: 0 },
  warningSeconds: { min: 0, max: 60, step: 1, default: 10 },
} satisfies Record<string, Range>;

/** The settings of a quiz that runs one clock through questions drawn from a pool. */
export const raceFields = {
  totalSeconds: inRange(RACE_RANGES.totalSeconds),
  questionsPerGame: inRange(RACE_RANGES.questionsPerGame).describe("0 asks all questions."),
  order: z.enum(["random", "fixed"]).default("random"),
  skip: z.boolean().default(false),
  warningSeconds: inRange(RACE_RANGES.warningSeconds),
  sound: z.boolean().default(true),
};

export type RaceSettings = z.output<z.ZodObject<typeof raceFields>>;

/** The settings of the game being replaced, if that was a race too. */
export const keptRaceSettings = (previous?: GameConfig): object =>
  previous && "questionsPerGame" in previous ? pickBy(previous, (_, key) => key in raceFields) : {};
