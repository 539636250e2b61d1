import fc from "fast-check";
import { withoutKey } from "../questions/answer-key";
import { anyQuestions } from "../testing/questions";
import { START } from "../testing/table";
import type { Trial } from "../testing/trial";
import type { Config, Move } from "./config";
import type { State } from "./rules";

const eventIn = (seconds: number) => ({
  home: "Reds",
  away: "Blues",
  startsAt: new Date(START + seconds * 1000).toISOString(),
  feed: { source: "private-source", fixture: "private-fixture", market: "winner" },
});

export const trial: Trial<Config, State, Move> = {
  documents: fc.tuple(anyQuestions, fc.nat(4)).map(([questions, turn]) => ({
    kind: "prediction",
    questions: questions.map(
      (question, position) =>
        [
          withoutKey(question),
          { ...withoutKey(question), event: eventIn(20 * position) },
          { ...withoutKey(question), disabled: position > 0 },
          { ...question, cancelled: true },
          { ...question, points: 25 },
        ][(position + turn) % 5],
    ),
  })),

  moves: ({ questions }) => [
    ...questions.flatMap(({ id, options }) =>
      options.map((option) => ({ type: "predict" as const, question: id, option: option.id })),
    ),
    { type: "predict", question: "constructor", option: "constructor" },
  ],

  secrets: ({ questions }) => [
    "private-",
    ...questions.filter(({ disabled }) => disabled).map(({ text }) => text),
    ...questions
      .filter(({ options }) => !options.some(({ correct }) => correct))
      .map(({ explanation }) => explanation!),
  ],
};
