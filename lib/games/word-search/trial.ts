import fc from "fast-check";
import type { StopwatchMove } from "../puzzles/moves";
import type { PuzzleState } from "../puzzles/puzzle";
import type { Trial } from "../testing/trial";
import type { Config } from "./config";
import { searchOf } from "./hidden-words";
import type { Move, Progress } from "./rules";

export const trial: Trial<Config, PuzzleState<Progress>, Move | StopwatchMove> = {
  documents: fc.record({
    kind: fc.constant("word-search"),
    grid: fc.constant(["LEVELS", "XZOJQT", "QJZAXO", "NOONKP"].map((row) => [...row])),
    words: fc.shuffledSubarray(["Level", "noon", "Oak", "STOP", "pots", "top"], { minLength: 1 }),
    contest: fc.boolean(),
  }),

  moves: (config, { progress }) => [
    ...searchOf(config, "en").hidden.flatMap(({ line: { from, to } }): Move[] => [
      { type: "select", from, to },
      { type: "select", from: to, to: from },
    ]),
    ...progress.selected.slice(-1).map((line): Move => ({ type: "unselect", ...line })),
    { type: "select", from: [1, 0], to: [1, 3] },
    { type: "select", from: [0, 0], to: [1, 2] },
    { type: "select", from: [0, 0], to: [9, 9] },
    ...(["hint", "reveal", "pause", "resume", "resume", "submit"] as const).map((type) => ({
      type,
    })),
  ],

  // The grid and the list are in plain sight. What stays hidden is where each word lies.
  secrets: ({ contest }, { progress: { selected, hinted, revealed } }) =>
    contest || !(selected.length + hinted.length + revealed.length) ? ['"word":', '"at":'] : [],
};
