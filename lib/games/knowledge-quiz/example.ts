import type { z } from "zod";
import { ask } from "../questions/example";
import type { config } from "./config";

export const example = {
  name: "Around the world",
  subtitle: "Eight questions, one clock. How far can you get?",
  game: {
    kind: "knowledge-quiz",
    totalSeconds: 60,
    questionsPerGame: 8,
    bonusNeedsPercent: 50,
    questions: [
      ask(
        "Which city is the capital of Australia?",
        ["Sydney", "Melbourne", "Canberra", "Perth"],
        2,
      ),
      ask("Which ocean is the largest?", ["Pacific", "Atlantic", "Indian", "Arctic"], 0),
      ask("In which country is Machu Picchu?", ["Chile", "Peru", "Mexico", "Bolivia"], 1),
      ask("Which river flows through Budapest?", ["Rhine", "Elbe", "Vistula", "Danube"], 3),
      ask(
        "Which country's flag shows a red maple leaf?",
        ["Canada", "Lebanon", "Austria", "Japan"],
        0,
      ),
      ask(
        "Which language do most Brazilians speak?",
        ["Spanish", "French", "Portuguese", "Italian"],
        2,
      ),
      ask(
        "Which is the highest mountain in Africa?",
        ["Mount Kenya", "Kilimanjaro", "Toubkal", "Table Mountain"],
        1,
      ),
      ask("Which city lies in both Europe and Asia?", ["Athens", "Cairo", "Sofia", "Istanbul"], 3),
      ask("What is the currency of Japan?", ["Won", "Yen", "Baht", "Yuan"], 1),
      ask(
        "Which is the smallest country in the world?",
        ["Vatican City", "Monaco", "San Marino", "Malta"],
        0,
      ),
      ask("Which is the largest hot desert?", ["Gobi", "Kalahari", "Sahara", "Atacama"], 2),
      ask(
        "Reykjavík is the capital of which country?",
        ["Norway", "Finland", "Estonia", "Iceland"],
        3,
      ),
    ],
  } satisfies z.input<typeof config>,
};
