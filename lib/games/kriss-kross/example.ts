import type { z } from "zod";
import { gridOf } from "../letter-grid/example";
import type { config } from "./config";

export const example = {
  name: "Fruit salad",
  subtitle: "Fourteen fruits, and one place for each.",
  game: {
    kind: "kriss-kross",
    targetMinutes: 5,
    grid: gridOf(
      "####L##F#",
      "APPLE##I#",
      "#A##MANGO",
      "#P##O####",
      "BANANA###",
      "#Y#######",
      "#APRICOT#",
      "M#L###R#C",
      "E#U#PEACH",
      "LIME##N#E",
      "O#####G#R",
      "N####PEAR",
      "########Y",
    ),
  } satisfies z.input<typeof config>,
};
