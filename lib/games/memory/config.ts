import { z } from "zod";
import { image, shortText } from "@/lib/engine/fields";
import { DECKS } from "./decks";

export const MAX_PICTURES = 48;

const picture = z.strictObject({
  image,
  name: shortText.optional().describe("What a screen reader calls it."),
});

export const config = z.strictObject({
  kind: z.literal("memory"),
  deck: z.enum(DECKS).default("4x4").describe("Columns by rows."),
  pictures: z
    .array(picture)
    .max(MAX_PICTURES, `Use at most ${MAX_PICTURES}.`)
    .default([])
    .describe("Dealt ahead of the built-in pack, which makes up any shortfall."),
});

export type Config = z.output<typeof config>;
export type Picture = z.output<typeof picture>;
