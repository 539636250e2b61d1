import { z } from "zod";
import { gridFields } from "../number-grid/config";

export const config = z.strictObject({
  kind: z.literal("wordoku"),
  ...gridFields,
  word: z
    .string()
    .max(60, "Use at most 60 characters.")
    .default("")
    .describe("Its first letter stands for 1, its second for 2, and so on. No letter may repeat."),
});

export type Config = z.output<typeof config>;
