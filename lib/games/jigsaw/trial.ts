import fc from "fast-check";
import type { StopwatchMove } from "../puzzles/moves";
import type { PuzzleState } from "../puzzles/puzzle";
import type { Trial } from "../testing/trial";
import type { Config } from "./config";
import type { Move, Progress } from "./rules";

export const trial: Trial<Config, PuzzleState<Progress>, Move | StopwatchMove> = {
  documents: fc.record({
    kind: fc.constant("jigsaw"),
    image: fc.constant("/assets/hidden-picture.webp"),
    columns: fc.constantFrom(2, 3, 15),
    rows: fc.constantFrom(2, 10),
    contest: fc.boolean(),
  }),

  moves: (_, { progress: { homes } }) => [
    ...homes.slice(0, 6).flatMap((slot, piece): Move[] => [
      { type: "place", piece, slot },
      { type: "place", piece, slot },
      { type: "place", piece, slot: piece % 2 ? 0 : undefined },
    ]),
    { type: "place", piece: homes.length, slot: 0 },
    ...(["pause", "resume", "resume", "submit"] as const).map((type) => ({ type })),
  ],

  secrets: ({ contest }) => (contest ? ["hidden-picture"] : []),

  twin(config, state) {
    const { homes, slots } = state.progress;
    const progress = { homes: config.contest ? homes.toReversed() : homes, slots };
    return { config, state: { ...state, progress } };
  },
};
