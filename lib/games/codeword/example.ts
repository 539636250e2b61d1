import type { z } from "zod";
import { gridOf } from "../letter-grid/example";
import type { config } from "./config";

export const example = {
  name: "Crack the code",
  subtitle: "Three letters are yours. Can you find the rest?",
  game: {
    kind: "codeword",
    targetMinutes: 20,
    grid: gridOf(
      "IMPRESS#EVERY",
      "N###M#W#N###I",
      "S###O#EXTREME",
      "T#L#T#E#E#V#L",
      "ELITIST#R#A#D",
      "A#K#O#####L##",
      "D#E#NOVEL#U#A",
      "##W#####E#A#N",
      "P#I#T#TIGHTLY",
      "O#S#A#H#I#E#B",
      "WRECKER#B###O",
      "E###E#E#L###D",
      "REIGN#WHEREBY",
    ),
    givens: [
      { row: 2, col: 8 },
      { row: 0, col: 3 },
      { row: 1, col: 0 },
    ],
  } satisfies z.input<typeof config>,
};
