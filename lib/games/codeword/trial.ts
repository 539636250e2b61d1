import fc from "fast-check";
import { gridMoves, inOtherLetters, WAFFLE } from "../letter-grid/testing/grids";
import type { Trial } from "../testing/trial";
import type { Config } from "./config";

export const trial: Trial<Config, { over?: true }, object> = {
  documents: fc.record({
    kind: fc.constant("codeword"),
    grid: fc.constant(WAFFLE),
    points: fc.constantFrom(1, 100),
  }),
  moves: gridMoves,
  secrets: () => ["ALERT", "TANGY"],
  twin: (config, state) => ({
    config: state.over ? config : { ...config, grid: inOtherLetters(config.grid) },
    state,
  }),
};
