import { z } from "zod";
import { image } from "@/lib/engine/fields";
import { gridFields } from "../number-grid/config";
import { PACK } from "./pictures";

export const config = z.strictObject({
  kind: z.literal("picdoku"),
  ...gridFields,
  pictures: z
    .array(image)
    .max(9, "Use at most 9 pictures.")
    .default(() => [...PACK])
    .describe("The first stands for 1, the second for 2, and so on."),
  pictureNames: z
    .array(z.string().max(40, "Use at most 40 characters."))
    .max(9, "Use at most 9 names.")
    .default([])
    .describe("What hints and screen readers call each picture. The built-in ones have names."),
});

export type Config = z.output<typeof config>;
