import { pick, pickBy } from "es-toolkit";
import { z } from "zod";
import { inRange, type Range } from "@/lib/engine/fields";

export const PUZZLE_RANGES = {
  points: { min: 1, max: 100, step: 1, default: 10 },
  revealPenalty: { min: 0, max: 50, step: 1, default: 1 },
  targetMinutes: { min: 0, max: 120, step: 1, default: 15 },
  bonusPerMinute: { min: 0, max: 100, step: 1, default: 10 },
} satisfies Record<string, Range>;

// A kind spreads the groups that it has into its strict config, which then refuses the others.

export const scoringFields = {
  points: inRange(PUZZLE_RANGES.points),
  targetMinutes: inRange(PUZZLE_RANGES.targetMinutes).describe("0 switches the bonus off."),
  bonusPerMinute: inRange(PUZZLE_RANGES.bonusPerMinute),
};

export const penaltyFields = {
  revealPenalty: inRange(PUZZLE_RANGES.revealPenalty).describe("For each revealed cell."),
};

export const contestFields = {
  contest: z
    .boolean()
    .default(false)
    .describe("One attempt, with no help, no pause and no result until the round ends."),
};

export interface PuzzleSettings {
  kind: string;
  points?: number;
  revealPenalty?: number;
  targetMinutes?: number;
  bonusPerMinute?: number;
  contest?: boolean;
}

const SHARED = { ...scoringFields, ...penaltyFields, ...contestFields };

export type SharedSetting = keyof typeof SHARED;

/** A game's scoring and contest mode, without its puzzle. */
export const settingsOf = <Config extends Required<PuzzleSettings>>(
  game: Config,
): Pick<Config, SharedSetting> => pick(game, Object.keys(SHARED) as SharedSetting[]);

/** A blank game, with those shared settings of the one before it that its `config` takes. */
export function withSettingsOf(
  previous: object | undefined,
  blank: object,
  config: z.ZodType,
): object {
  const kept = pickBy(
    { ...previous } as Record<string, unknown>,
    (value, key) => key in SHARED && config.safeParse({ ...blank, [key]: value }).success,
  );
  return { ...kept, ...blank };
}
