import type { z } from "zod";
import { ask } from "../questions/example";
import type { config } from "./config";

export const example = {
  name: "Five for the win",
  subtitle: "Five questions, twenty seconds each. Can you get them all?",
  game: {
    kind: "prize-quiz",
    questions: [
      {
        ...ask("Which planet is known for its bright rings?", ["Mars", "Saturn", "Venus"], 1),
        order: 1,
      },
      ask("How many sides does a snowflake have?", ["Four", "Five", "Six", "Eight"], 2),
      ask("Which spice comes from a crocus?", ["Saffron", "Cumin", "Nutmeg", "Paprika"], 0),
      ask("How many hearts does an octopus have?", ["One", "Two", "Three", "Eight"], 2),
      ask("Who painted The Starry Night?", ["Monet", "Kahlo", "Vermeer", "Van Gogh"], 3),
    ],
  } satisfies z.input<typeof config>,
};
