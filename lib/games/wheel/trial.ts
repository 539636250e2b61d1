import fc from "fast-check";
import type { Trial } from "../testing/trial";
import type { Config } from "./config";
import type { Move, State } from "./rules";

export const trial: Trial<Config, State, Move> = {
  documents: fc.record({
    kind: fc.constant("wheel"),
    look: fc.constantFrom("wheel", "scratch-card"),
    slices: fc
      .array(fc.nat(100), { minLength: 2, maxLength: 24 })
      .map((weights) =>
        weights.map((weight, index) => ({ id: `s${index}`, label: `Slice ${index}`, weight })),
      ),
  }),

  moves: () => [{ type: "spin" }],
  secrets: () => ["weight"],

  twin: (config, state) => ({
    config: {
      ...config,
      slices: config.slices.map((slice, index) => ({ ...slice, weight: slice.weight + index })),
    },
    state,
  }),
};
