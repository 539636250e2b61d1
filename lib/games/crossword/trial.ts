import fc from "fast-check";
import type { Progress } from "../letter-grid/progress";
import { gridMoves, inOtherLetters, WAFFLE } from "../letter-grid/testing/grids";
import { runsOf } from "../letter-grid/geometry";
import type { PuzzleState } from "../puzzles/puzzle";
import type { Trial } from "../testing/trial";
import { clueFor } from "./clues";
import type { Config } from "./config";

export const trial: Trial<Config, PuzzleState<Progress>, object> = {
  documents: fc.record({
    kind: fc.constant("crossword"),
    grid: fc.constant(WAFFLE),
    clues: fc.constant(runsOf({ grid: WAFFLE }).map((run) => clueFor(run, "A clue"))),
    givens: fc.constantFrom([], [{ row: 0, col: 0 }]),
    revealPenalty: fc.constantFrom(0, 50),
    contest: fc.boolean(),
  }),
  moves: gridMoves,
  secrets: () => ["SPORT", "OCEAN"],
  // Only the end of a game outside a contest may depend on the solution.
  twin: (config, state) => ({
    config:
      state.over && !config.contest ? config : { ...config, grid: inOtherLetters(config.grid) },
    state,
  }),
};
