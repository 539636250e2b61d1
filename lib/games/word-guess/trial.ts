import fc from "fast-check";
import type { StopwatchMove } from "../puzzles/moves";
import type { PuzzleState } from "../puzzles/puzzle";
import type { Trial } from "../testing/trial";
import type { Config } from "./config";
import type { Move, Progress } from "./rules";

export const trial: Trial<Config, PuzzleState<Progress>, Move | StopwatchMove> = {
  documents: fc.record({
    kind: fc.constant("word-guess"),
    answer: fc.constantFrom("ABBEY", "CRANE", "ZORBA"),
    revealAnswer: fc.boolean(),
  }),

  moves: ({ answer }) => [
    ...[answer, "bobby", "eerie", "speed", "light", "mound", "QQQQQ", "cat", ""].map(
      (word): Move => ({ type: "guess", word }),
    ),
    ...(["pause", "resume", "resume", "submit"] as const).map((type) => ({ type })),
  ],

  secrets: ({ answer, revealAnswer }, { over, progress }) =>
    (over && revealAnswer) || progress.guesses.at(-1)?.join("") === answer ? [] : [answer],

  twin: (config, state) => ({
    config: state.over || state.progress.guesses.length ? config : { ...config, answer: "QUILT" },
    state,
  }),
};
