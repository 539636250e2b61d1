import fc from "fast-check";
import type { StopwatchMove } from "../puzzles/moves";
import type { PuzzleState } from "../puzzles/puzzle";
import type { Trial } from "../testing/trial";
import type { Config } from "./config";
import type { Move, Progress } from "./rules";

export const trial: Trial<Config, PuzzleState<Progress>, Move | StopwatchMove> = {
  documents: fc.record({
    kind: fc.constant("word-flower"),
    centre: fc.constantFrom("A", "a"),
    letters: fc.constant("PLNETS"),
    words: fc
      .shuffledSubarray(["SLATE", "APPLE", "TEAL", "SNAP"])
      .map((words) => ["PLANETS", ...words]),
    points: fc.constantFrom(1, 10),
  }),

  moves: ({ words }) => [
    ...[...words, ...words, "pat", "tent", "zeal", "pleat", ""].map((word): Move => ({
      type: "guess",
      word,
    })),
    ...(["hint", "reveal", "pause", "resume", "resume", "submit"] as const).map((type) => ({
      type,
    })),
  ],

  secrets: ({ words }, { progress: { found, revealed } }) =>
    revealed ? [] : words.filter((word) => !found.includes(word)),

  twin: (config, state) => ({
    config: state.progress.revealed
      ? config
      : { ...config, letters: "STENLP", words: config.words.toReversed() },
    state,
  }),
};
