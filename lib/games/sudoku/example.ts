import type { z } from "zod";
import type { config } from "./config";

export const example = {
  name: "Coffee-break sudoku",
  subtitle: "Nine digits, one solution. Can you finish before your cup is empty?",
  game: {
    kind: "sudoku",
    givens: ".3...571...9.4...88..63..9..4...3....2.5.4.3....1...4..8..57..99...2.5...724...8.",
  } satisfies z.input<typeof config>,
};
