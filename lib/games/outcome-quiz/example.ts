import type { z } from "zod";
import type { config } from "./config";

type Document = z.input<typeof config>;

const TYPES = ["explorer", "sun-seeker", "night-owl", "food-lover"];

/** The options speak for the types in turn, starting from the one at `first`. */
const ask = (
  text: string,
  first: number,
  options: string[],
): NonNullable<Document["questions"]>[number] => ({
  text,
  options: options.map((option, index) => ({
    text: option,
    points: { [TYPES[(first + index) % TYPES.length]!]: 1 },
  })),
});

export const example = {
  name: "What kind of traveller are you?",
  subtitle: "Five quick choices, and no wrong answers.",
  game: {
    kind: "outcome-quiz",
    order: "fixed",
    outcomes: [
      {
        id: "explorer",
        title: "The Explorer",
        text: "Your holiday starts where the road ends. You come home muddy, tired and very happy.",
        image: "/packs/outcome-quiz/explorer.svg",
      },
      {
        id: "sun-seeker",
        title: "The Sun Seeker",
        text: "Warm sand, a good book and no plans at all. You have made an art of doing nothing.",
        image: "/packs/outcome-quiz/sun-seeker.svg",
      },
      {
        id: "night-owl",
        title: "The Night Owl",
        text: "You meet a city after dark, and leave with new friends and a favourite rooftop.",
        image: "/packs/outcome-quiz/night-owl.svg",
      },
      {
        id: "food-lover",
        title: "The Food Lover",
        text: "You book the table before the flight, and remember every place by how it tasted.",
        image: "/packs/outcome-quiz/food-lover.svg",
      },
    ],
    questions: [
      ask("What goes into your bag first?", 0, [
        "Walking boots",
        "A beach towel",
        "Dancing shoes",
        "A list of restaurants",
      ]),
      ask("It is eight in the morning. Where are you?", 2, [
        "Just getting to bed",
        "In the queue at the bakery",
        "Halfway up a hill",
        "Floating in the pool",
      ]),
      ask("Choose the view from your window.", 1, [
        "Turquoise water",
        "City lights",
        "A busy market",
        "Snowy peaks",
      ]),
      ask("What do you bring home?", 3, [
        "Spices and recipes",
        "A worn-out map",
        "A jar of seashells",
        "Concert tickets",
      ]),
      ask("Your flight is a day late. What now?", 0, [
        "One more trail",
        "One more swim",
        "One more party",
        "One more long lunch",
      ]),
    ],
  } satisfies Document,
};
