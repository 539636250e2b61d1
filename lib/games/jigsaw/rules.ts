import { range } from "es-toolkit";
import { z } from "zod";
import { type Problem, refuse } from "@/lib/engine/game";
import { definePuzzle, type PuzzleGame } from "../puzzles/puzzle";
import { type Config, config } from "./config";
import { boxOf, outlineOf } from "./cut";
import { place, type Slots } from "./placing";
import { texts } from "./texts";

const move = z.strictObject({
  type: z.literal("place"),
  piece: z.int().min(0),
  slot: z.int().min(0).optional().describe("Leave it out to put the piece back in the tray."),
});
export type Move = z.output<typeof move>;

export interface Progress {
  /** Each piece's right slot. Pieces are numbered after the shuffle, so a number tells nothing. */
  homes: number[];
  slots: Slots;
}

export interface Shown {
  columns: number;
  rows: number;
  slots: Slots;
  /** Absent in a contest, whose pieces are fetched one by one under their numbers. */
  picture?: { image: string; homes: number[] };
}

const allSlots = ({ columns, rows }: Config): number[] => range(columns * rows);

function problems({ image, contest }: Config): Problem[] {
  if (!image) return [{ path: "image", message: "The jigsaw has no picture. Upload one." }];
  if (!contest || image.startsWith("/")) return [];
  return [{ path: "image", message: "A contest cannot be cut from a linked picture. Upload it." }];
}

const puzzle = definePuzzle<Config, Progress, Move, Shown>({
  kind: "jigsaw",
  title: "Jigsaw",
  summary: "Your picture in up to 150 interlocking pieces. The fastest wins.",
  config,
  texts,
  moves: [move],
  help: [],
  // Outside a contest the browser knows where each piece belongs.
  traits: ({ contest }) => ({ allowsHelp: !contest }),
  problems,

  howToPlay: (game) => [
    { key: "jigsaw.howToMove", values: { count: game.columns * game.rows } },
    { key: game.contest ? "jigsaw.howToContest" : "jigsaw.howToSnap" },
  ],

  start: (game, { random }) => ({
    homes: random.shuffle(allSlots(game)),
    slots: allSlots(game).map(() => null),
  }),

  play({ contest }, { homes, slots }, placing) {
    if (Math.max(placing.piece, placing.slot ?? 0) >= slots.length)
      return refuse("There is no such piece or slot.");
    const next = place(slots, placing, contest ? undefined : homes);
    return next ? { homes, slots: next } : refuse("A piece in its right place stays.", "snapped");
  },

  mark: (_, { homes, slots }) => ({
    complete: homes.every((slot, piece) => slots[slot] === piece),
  }),

  show: ({ columns, rows, image, contest }, { homes, slots }) => ({
    columns,
    rows,
    slots,
    picture: image && !contest ? { image, homes } : undefined,
  }),

  solution: (game) => ({ homes: allSlots(game), slots: allSlots(game) }),
});

export const jigsaw: PuzzleGame<Config, Progress, Move, Shown> = {
  ...puzzle,
  picture(game, { progress }, name) {
    const home = progress.homes.find((_, piece) => String(piece) === name);
    if (!game.contest || !game.image || home === undefined) return undefined;
    return { image: game.image, ...boxOf(game, home), mask: outlineOf(game, home) };
  },
};
