import type { z } from "zod";
import type { config } from "./config";

const options = (...texts: string[]): { text: string }[] => texts.map((text) => ({ text }));

/** It names no match, so it never goes out of date. Its questions lock when the round ends. */
export const example = {
  name: "Call the final",
  subtitle: "Five calls before kick-off. Who reads the game best?",
  game: {
    kind: "prediction",
    questions: [
      {
        text: "How will the final be decided?",
        options: options("In 90 minutes", "In extra time", "On penalties"),
      },
      {
        text: "When will the first goal come?",
        points: 20,
        options: options("First half", "Second half", "Later, or never"),
      },
      { text: "Will both teams score?", options: options("Yes", "No") },
      {
        text: "How many goals in 90 minutes?",
        points: 20,
        options: options("None or one", "Two", "Three", "Four or more"),
      },
      { text: "Will the referee show a red card?", options: options("Yes", "No") },
    ],
  } satisfies z.input<typeof config>,
};
