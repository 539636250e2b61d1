import type { z } from "zod";
import type { config } from "./config";

export const example = {
  name: "Words in bloom",
  subtitle: "Seven letters, eleven words. One of them uses all seven.",
  game: {
    kind: "word-flower",
    targetMinutes: 10,
    centre: "H",
    letters: "ADILOY",
    words: [
      "AHOY",
      "HAIL",
      "HALL",
      "HALO",
      "HILL",
      "HILLY",
      "HOLD",
      "HOLIDAY",
      "HOLLY",
      "HOLY",
      "HOOD",
    ],
  } satisfies z.input<typeof config>,
};
