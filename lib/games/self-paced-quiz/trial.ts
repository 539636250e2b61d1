import fc from "fast-check";
import type { StopwatchMove } from "../puzzles/moves";
import type { PuzzleState } from "../puzzles/puzzle";
import { answersTo, anyQuestions, withOtherKey } from "../testing/questions";
import type { Trial } from "../testing/trial";
import type { Config } from "./config";
import type { Move, Progress } from "./rules";

const isMarked = ({ contest }: Config, { progress }: PuzzleState<Progress>, index: number) =>
  !contest && index in progress.chosen;

export const trial: Trial<Config, PuzzleState<Progress>, Move | StopwatchMove> = {
  documents: fc.record({
    kind: fc.constant("self-paced-quiz"),
    questions: anyQuestions,
    contest: fc.boolean(),
    targetMinutes: fc.nat(3),
    bonusNeedsPercent: fc.nat(100),
  }),

  moves: ({ questions }, { stopwatch }) =>
    stopwatch.runningSince === undefined
      ? [{ type: "resume" }, ...answersTo(0)]
      : [
          ...questions.flatMap((_, index) => answersTo(index)),
          { type: "open", question: questions.length - 1 },
          { type: "pause" },
          { type: "submit" },
        ],

  secrets: (config, state) => [
    "hidden-",
    ...config.questions.flatMap(({ explanation }, index) =>
      isMarked(config, state, index) ? [] : explanation!,
    ),
  ],

  twin(config, state) {
    const questions = config.questions.map((question, index) =>
      isMarked(config, state, index) ? question : withOtherKey(question),
    );
    return { config: { ...config, questions }, state };
  },
};
