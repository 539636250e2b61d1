import type { z } from "zod";
import { ask } from "../questions/example";
import type { config } from "./config";

export const example = {
  name: "Everyday science",
  subtitle: "Six questions, at your own pace. Every answer comes with the reason.",
  game: {
    kind: "self-paced-quiz",
    targetMinutes: 5,
    bonusNeedsPercent: 50,
    questions: [
      {
        ...ask("Which gas makes up most of the air?", ["Oxygen", "Nitrogen", "Carbon dioxide"], 1),
        explanation: "Dry air is about 78% nitrogen. Oxygen comes second, at about 21%.",
      },
      {
        ...ask(
          "Which of these is a berry, to a botanist?",
          ["Strawberry", "Raspberry", "Banana"],
          2,
        ),
        explanation:
          "A berry grows from one ovary and carries its seeds inside. A banana does both, and the other two do not.",
      },
      {
        ...ask(
          "How long does sunlight take to reach us?",
          ["8 seconds", "8 minutes", "8 hours"],
          1,
        ),
        explanation: "Light covers the 150 million kilometres in a little over eight minutes.",
      },
      {
        ...ask("Where does sound travel fastest?", ["In steel", "In water", "In air"], 0),
        explanation:
          "The stiffer the material, the faster it passes a vibration on. Steel is over ten times as fast as air.",
      },
      {
        ...ask(
          "High on a mountain, when does water boil?",
          ["Below 100 °C", "At exactly 100 °C", "Above 100 °C"],
          0,
        ),
        explanation:
          "Thinner air presses less on the water, so it boils sooner: at about 70 °C on top of Everest.",
      },
      {
        ...ask(
          "What gives us the seasons?",
          ["Our distance from the Sun", "The pull of the Moon", "The tilt of the Earth"],
          2,
        ),
        explanation:
          "The half of the Earth that leans toward the Sun gets longer days and steeper light.",
      },
    ],
  } satisfies z.input<typeof config>,
};
