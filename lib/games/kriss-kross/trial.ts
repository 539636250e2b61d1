import { unzip } from "es-toolkit";
import fc from "fast-check";
import type { Progress } from "../letter-grid/progress";
import { gridMoves, WAFFLE } from "../letter-grid/testing/grids";
import type { PuzzleState } from "../puzzles/puzzle";
import type { Trial } from "../testing/trial";
import type { Config } from "./config";

export const trial: Trial<Config, PuzzleState<Progress>, object> = {
  documents: fc.record({
    kind: fc.constant("kriss-kross"),
    grid: fc.constant(WAFFLE),
    revealPenalty: fc.constantFrom(0, 50),
  }),
  moves: gridMoves,
  // The words are public. Where they go is not, and the mirrored grid has each somewhere else.
  secrets: () => [],
  twin: (config, state) => ({
    config: state.over ? config : { ...config, grid: unzip(config.grid) },
    state,
  }),
};
