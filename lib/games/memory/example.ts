import type { z } from "zod";
import type { config } from "./config";

export const example = {
  name: "Find the pairs",
  subtitle: "Sixteen cards and 45 seconds. How good is your memory?",
  game: { kind: "memory", deck: "4x4" } satisfies z.input<typeof config>,
};
