import type { z } from "zod";
import { gridOf } from "../letter-grid/example";
import { flatten, runsOf, spell } from "../letter-grid/geometry";
import { clueFor } from "./clues";
import type { config } from "./config";

const grid = gridOf(
  "A#HAIRCUT",
  "N###T#L##",
  "T#PREVIEW",
  "I#O#M#M#E",
  "QUIT#TALE",
  "U#N#S#T#K",
  "ENTITLE#E",
  "##E#U###N",
  "DERANGE#D",
);

const CLUES: Record<string, string> = {
  HAIRCUT: "What you leave the barber's with",
  PREVIEW: "Early look at a film",
  QUIT: "Hand in your notice",
  TALE: "Story, sometimes a tall one",
  ENTITLE: "Give someone the right",
  DERANGE: "Throw into disorder",
  ANTIQUE: "Piece of furniture that gains by growing old",
  ITEM: "One line on a shopping list",
  CLIMATE: "Weather, in the long run",
  POINTER: "Useful tip, or a breed of dog",
  WEEKEND: "Saturday and Sunday",
  STUN: "Leave speechless",
};

export const example = {
  name: "Coffee-break crossword",
  subtitle: "Twelve clues. Done before your cup is cold?",
  game: {
    kind: "crossword",
    targetMinutes: 10,
    grid,
    clues: runsOf({ grid }).map((run) => clueFor(run, CLUES[spell(run.cells, flatten(grid))]!)),
  } satisfies z.input<typeof config>,
};
