import type { z } from "zod";
import type { config } from "./config";

export const example = {
  name: "Word of the day",
  subtitle: "Five letters, six tries. How few do you need?",
  game: { kind: "word-guess", answer: "CHARM", revealAnswer: true } satisfies z.input<
    typeof config
  >,
};
