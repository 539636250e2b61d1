import { z } from "zod";
import { identifier, link, listWithIds, longText, shortText } from "@/lib/engine/fields";
import { Failure } from "@/lib/runtime/failure";
import { LANGUAGES } from "@/lib/texts/catalogue";
import { timeSlot, timezone, windowFields } from "./dates";
import { design } from "./design";
import { detailsForm } from "./details";
import { MAX_DOCUMENT_BYTES, MAX_ROUNDS } from "./limits";
import { prize } from "./prize";
import { html, round } from "./round";

export function expectWithinSize(bytes: number): void {
  if (bytes > MAX_DOCUMENT_BYTES)
    throw new Failure("too-large", "A campaign may hold at most 10 MB.");
}

export const SLUG = /^[a-z0-9][a-z0-9_-]{0,63}$/;
export const slug = z.string().regex(SLUG, "Use up to 64 small letters, digits and hyphens.");

export const campaignDocument = z.strictObject({
  name: shortText.regex(/\S/, "Give the campaign a name."),
  subtitle: longText.optional(),
  lobby: identifier.default("main"),
  listed: z.boolean().default(false),
  timezone: timezone.default("UTC"),
  language: z.enum(LANGUAGES).default("en"),
  ...windowFields,
  players: z.enum(["guest", "email", "invite", "token"]).default("guest"),
  kioskOnly: z.boolean().default(false),
  kioskIdleSeconds: z.int().min(5).max(600).default(30),
  defaultSegment: identifier.optional(),
  excludedSegments: z.array(identifier).max(100).default([]),
  externalLimits: z.boolean().default(false),
  timeSlots: z.array(timeSlot).max(200).default([]),
  leaderboard: z
    .boolean()
    .optional()
    .describe("Whether players see it. Default: yes, unless a round keeps its scores secret."),
  layout: z.enum(["list", "calendar"]).default("list"),
  rules: html.optional(),
  howToPlay: html.optional(),
  thankYouLink: link.optional(),
  details: detailsForm.optional(),
  retentionDays: z
    .int()
    .min(1)
    .max(3650)
    .optional()
    .describe("How long players' personal data is kept. Default: for ever."),
  design: design.prefault({}),
  texts: z
    .partialRecord(z.enum(LANGUAGES), z.record(z.string().max(100), longText))
    .default({})
    .describe("By language, then by key."),
  rounds: listWithIds(round, MAX_ROUNDS).default([]),
  prizes: listWithIds(prize, 1000).default([]),
});

export type CampaignDocument = z.output<typeof campaignDocument>;

/** A draft leaves `attempts` open, so that it follows a change of who plays. A revision states it. */
export function withAttemptsFilled(document: CampaignDocument): CampaignDocument {
  const attempts = document.players === "guest" ? 0 : 1;
  return {
    ...document,
    rounds: document.rounds.map((round) => ({ ...round, attempts: round.attempts ?? attempts })),
  };
}
