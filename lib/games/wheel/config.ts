import { z } from "zod";
import { listWithIds, permanentId, shortText } from "@/lib/engine/fields";

export const MAX_SLICES = 24;
export const MAX_WEIGHT = 1_000_000;

const error = `Use a number from 0 to ${MAX_WEIGHT.toLocaleString("en")}.`;

const slice = z.strictObject({
  id: permanentId,
  label: shortText.default(""),
  weight: z
    .number({ error })
    .min(0, error)
    .max(MAX_WEIGHT, error)
    .default(1)
    .describe("The slice's chance is its share of all the weights."),
});

export const config = z.strictObject({
  kind: z.literal("wheel"),
  look: z.enum(["wheel", "scratch-card"]).default("wheel"),
  sound: z.boolean().default(true),
  slices: listWithIds(slice, MAX_SLICES).default([]),
});

export type Config = z.output<typeof config>;
export type Slice = z.output<typeof slice>;
