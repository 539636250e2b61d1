import type { z } from "zod";
import type { config } from "./config";

export const example = {
  name: "Spin to win",
  subtitle: "One spin, eight slices. Is today your lucky day?",
  game: {
    kind: "wheel",
    slices: [
      { id: "ten-off", label: "10% off", weight: 25 },
      { id: "not-this-time", label: "Not this time", weight: 20 },
      { id: "free-coffee", label: "Free coffee", weight: 10 },
      { id: "tote-bag", label: "Tote bag", weight: 5 },
      { id: "free-delivery", label: "Free delivery", weight: 15 },
      { id: "no-luck", label: "No luck today", weight: 20 },
      { id: "mystery-gift", label: "Mystery gift", weight: 4 },
      { id: "grand-prize", label: "Grand prize", weight: 1 },
    ],
  } satisfies z.input<typeof config>,
};
