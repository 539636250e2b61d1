import type { z } from "zod";
import type { config } from "./config";

export const example = {
  name: "Sunflower wordoku",
  subtitle: "A sudoku with nine sunny letters in place of the digits.",
  game: {
    kind: "wordoku",
    word: "Sunflower",
    givens: "8.162.75.....3.9262....7..4..3.96.72.6.....1.42.81.6..3..2....7172.6.....45.832.1",
  } satisfies z.input<typeof config>,
};
