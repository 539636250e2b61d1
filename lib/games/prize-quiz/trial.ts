import fc from "fast-check";
import type { AnswerMove } from "../questions/config";
import { anyQuestions, answersTo, unaskedSecrets, withOtherKey } from "../testing/questions";
import type { Trial } from "../testing/trial";
import type { Config } from "./config";
import type { State } from "./rules";

export const trial: Trial<Config, State, AnswerMove> = {
  documents: fc
    .tuple(anyQuestions, fc.constantFrom(3, 20), fc.nat(8))
    .map(([questions, seconds, ordered]) => ({
      kind: "prize-quiz",
      questions: questions.map((question, position) => ({
        ...question,
        seconds,
        order: position < ordered ? ordered - position : undefined,
      })),
    })),
  moves: (_, { chosen }) => answersTo(chosen.length),
  secrets: unaskedSecrets,
  twin: (config, state) => ({
    config: { ...config, questions: config.questions.map(withOtherKey) },
    state,
  }),
};
