import { z } from "zod";
import { identifier, image, longText, shortText } from "@/lib/engine/fields";
import type { GameConfig } from "@/lib/engine/game";
import { games } from "@/lib/games/registry";
import { windowFields } from "./dates";

export const html = z.string().max(100_000, "Use at most 100,000 characters.");

export const game = z.discriminatedUnion(
  "kind",
  games.map(({ config }) => config) as unknown as [z.ZodObject],
  {
    error: `Use a game whose kind is one of: ${games.map(({ kind }) => kind).join(", ")}.`,
  },
) as unknown as z.ZodType<GameConfig, GameConfig>;

export const round = z.strictObject({
  id: identifier,
  name: shortText.optional(),
  description: longText.optional(),
  promoText: longText.optional(),
  terms: html.optional(),
  image: image.optional(),
  ...windowFields,
  disabled: z.boolean().optional(),
  archive: z
    .boolean()
    .optional()
    .describe("After its end, a puzzle shows its solution and can be played unranked."),
  attempts: z
    .int()
    .min(0)
    .max(10_000)
    .optional()
    .describe("0 is no limit. Default: 0 for guests, 1 for other players."),
  retryCooldownHours: z.number().min(0).max(10_000).default(0),
  maxIncorrectAttempts: z.int().min(1).max(1000).default(3),
  lockUntil: z
    .union(
      [z.enum(["endOfRound", "endOfCampaign"]), z.strictObject({ round: identifier })],
      'Use "endOfRound", "endOfCampaign" or {"round": id}.',
    )
    .default("endOfRound"),
  cost: z.int().min(0).max(1_000_000_000).default(0),
  game,
});

export type RoundDocument = z.output<typeof round>;
