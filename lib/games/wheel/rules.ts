import { compact } from "es-toolkit";
import { z } from "zod";
import { type Game, type Problem, refuse } from "@/lib/engine/game";
import { type Config, config, type Slice } from "./config";
import { drawSlice, totalWeight } from "./draw";
import { texts } from "./texts";

const move = z.strictObject({ type: z.literal("spin") });
export type Move = z.output<typeof move>;

export interface State {
  startedAt: number;
  endedAt?: number;
  /** The ID of the slice drawn. Absent from a game that was closed without a spin. */
  outcome?: string;
}

export interface View {
  look: Config["look"];
  sound: boolean;
  slices: { id: string; label: string }[];
  /** The position of the slice drawn. */
  landed?: number;
}

const LONGEST_LABEL_THAT_FITS = 32;

function labelProblem({ label }: Slice, index: number, { look }: Config): Problem | false {
  const path = `slices.${index}.label`;
  if (!label.trim()) return { path, message: `Slice ${index + 1} has no label. Write one.` };
  return (
    look === "wheel" &&
    label.length > LONGEST_LABEL_THAT_FITS && {
      path,
      message: `Slice ${index + 1} may be cut short on the wheel. Use at most ${LONGEST_LABEL_THAT_FITS} characters.`,
      warning: true,
    }
  );
}

function problems(game: Config): Problem[] {
  const { slices } = game;
  if (slices.length < 2) return [{ path: "slices", message: "Add at least two slices." }];
  return compact([
    totalWeight(slices) === 0 && {
      path: "slices",
      message: "Every weight is 0. Give at least one slice a higher weight.",
    },
    ...slices.map((slice, index) => labelProblem(slice, index, game)),
  ]);
}

export const wheel: Game<Config, State, Move, View> = {
  kind: "wheel",
  title: "Wheel",
  summary: "One spin of a wheel, or one scratch card. You set the odds.",
  contentTab: "Slices",
  config,
  move,
  texts,
  blank: () => ({ kind: "wheel" }),

  traits: ({ slices }) => ({
    outcomes: slices.map(({ id, label }) => ({ id, label })),
    drawsOnStock: true,
    // A turn that was never spun is given back.
    voidAtRoundEnd: true,
  }),

  problems,
  howToPlay: ({ look }) => [
    { key: look === "wheel" ? "wheel.howToSpin" : "wheel.howToScratch" },
    { key: "wheel.howToChance" },
  ],

  start: (_, { now }) => ({ startedAt: now }),

  play({ slices }, state, _, world) {
    const slice = drawSlice(slices, world);
    if (!slice) return refuse("No slice can be drawn at present.");
    return { ...state, endedAt: world.now, outcome: slice.id };
  },

  close: (_, state, { now }) => ({ ...state, endedAt: now }),
  isOver: (_, { endedAt }) => endedAt !== undefined,

  view: ({ look, sound, slices }, { outcome }) => ({
    look,
    sound,
    slices: slices.map(({ id, label }) => ({ id, label })),
    landed: outcome === undefined ? undefined : slices.findIndex(({ id }) => id === outcome),
  }),

  grade: (_, { startedAt, endedAt = startedAt, outcome }) => ({
    outcome,
    timeMs: endedAt - startedAt,
  }),
};
