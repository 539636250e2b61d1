import fc from "fast-check";
import type { RaceState } from "../questions/race";
import { anyQuestions, withOtherKey } from "../testing/questions";
import type { Trial } from "../testing/trial";
import type { Config } from "./config";
import type { Move } from "./rules";

export const trial: Trial<Config, RaceState, Move> = {
  documents: fc.record({
    kind: fc.constant("knowledge-quiz"),
    questions: anyQuestions,
    totalSeconds: fc.constantFrom(15, 90),
    questionsPerGame: fc.nat(10),
    order: fc.constantFrom("random", "fixed"),
    wrongPenalty: fc.constantFrom(0, 200),
    bonusNeedsPercent: fc.nat(100),
    revealCorrect: fc.boolean(),
  }),

  moves: (_, { responses: { length: question } }) => [
    ...[0, 1, 2, 3].map((option) => ({ type: "answer" as const, question, option })),
    { type: "answer", question: question + 1, option: 0 },
    { type: "skip", question },
  ],

  secrets: ({ questions }, { asked }) => [
    "hidden-",
    "Because",
    ...questions.filter((_, position) => !asked.includes(position)).map(({ text }) => text),
  ],

  twin(config, state) {
    const answered = state.asked.filter((_, index) => state.responses[index]?.option !== undefined);
    const questions = config.questions.map((question, position) =>
      answered.includes(position) ? question : withOtherKey(question),
    );
    return { config: { ...config, questions }, state };
  },
};
