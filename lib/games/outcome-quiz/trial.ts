import fc from "fast-check";
import type { RaceState } from "../questions/race";
import { answersTo, anyQuestions, unaskedSecrets } from "../testing/questions";
import type { Trial } from "../testing/trial";
import type { Config } from "./config";
import type { Move } from "./rules";

const outcomes = [0, 1, 2].map((number) => ({
  id: `hidden-outcome-${number}`,
  title: `Title ${number}`,
  min: number * 5,
  max: number * 5 + 4,
}));

const weighted = <Question extends { options: object[] }>(questions: Question[], shift: number) =>
  questions.map((question, position) => ({
    ...question,
    options: question.options.map((option, index) => {
      const { id } = outcomes[(position + index + shift) % outcomes.length]!;
      return { ...option, points: { [id]: index + 1 }, value: index + shift, fits: [id] };
    }),
  }));

export const trial: Trial<Config, RaceState, Move> = {
  documents: fc.record({
    kind: fc.constant("outcome-quiz"),
    rule: fc.constantFrom("points", "range", "eliminate"),
    outcomes: fc.constant(outcomes),
    questions: anyQuestions.map((questions) => weighted(questions, 0)),
    totalSeconds: fc.constantFrom(15, 90),
    questionsPerGame: fc.nat(10),
    skip: fc.boolean(),
  }),

  moves: (_, { responses }) => [
    ...answersTo(responses.length),
    { type: "skip", question: responses.length },
  ],

  secrets: (config, state) => [
    ...unaskedSecrets(config, state),
    ...(state.finalMs === undefined ? ["Title"] : []),
  ],

  twin: (config, state) => ({
    config:
      state.finalMs === undefined
        ? { ...config, questions: weighted(config.questions, 1) }
        : config,
    state,
  }),
};
