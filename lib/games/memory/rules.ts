import { z } from "zod";
import {
  type Game,
  isRefusal,
  type Problem,
  type Refusal,
  refuse,
  type Result,
  type World,
} from "@/lib/engine/game";
import type { Phrase } from "@/lib/texts/catalogue";
import { type Config, config } from "./config";
import { shapeOf } from "./decks";
import { deal, type Face, facesOf } from "./faces";
import { BONUS_PER_SECOND, MISS_MS, POINTS_PER_PAIR, SECONDS } from "./fixed";
import { texts } from "./texts";

const move = z.strictObject({ type: z.literal("flip"), card: z.int().min(0) });
export type Move = z.output<typeof move>;

export interface State {
  startedAt: number;
  /** Each card's face. */
  cards: number[];
  /** The faces whose pairs were found. */
  found: number[];
  /** The cards of this turn: none, the first, or both of a miss. */
  turned: number[];
  /** When the latest miss closes. */
  resumesAt?: number;
  endedAt?: number;
}

export interface View {
  columns: number;
  /** A face is the address of its image. */
  cards: { face: string | null; matched: boolean }[];
  /** To load ahead, in an order that owes nothing to the shuffle. */
  faces: Face[];
  /** Set while a miss is showing. */
  missUntil?: number;
  score: number;
  /** The time left when the game ended. */
  finalMs?: number;
}

const deadlineOf = ({ startedAt }: State): number => startedAt + SECONDS * 1000;
const isCleared = ({ cards, found }: State): boolean => found.length * 2 === cards.length;

const close = (_: Config, state: State, { now }: World): State => ({
  ...state,
  endedAt: Math.min(now, deadlineOf(state)),
});

function flip(state: State, card: number, now: number): State | Refusal {
  const face = state.cards[card];
  const first = state.turned.length === 1 ? state.turned[0] : undefined;
  if (face === undefined) return refuse("There is no such card.");
  if (card === first || state.found.includes(face)) return refuse("That card is open already.");
  if (first === undefined) return { ...state, turned: [card] };
  if (state.cards[first] === face) return { ...state, turned: [], found: [...state.found, face] };
  return { ...state, turned: [first, card], resumesAt: now + MISS_MS };
}

function grade(_: Config, state: State): Result & { score: number } {
  const { startedAt, endedAt = startedAt, found } = state;
  const timeMs = endedAt - startedAt;
  const solved = isCleared(state);
  const bonus = solved ? Math.floor(SECONDS - timeMs / 1000) * BONUS_PER_SECOND : 0;
  const score = found.length * POINTS_PER_PAIR + bonus;
  return { score, timeMs, solved };
}

function view(game: Config, state: State, { now }: World): View {
  const { turned, resumesAt = 0, endedAt } = state;
  const faces = facesOf(game);
  const [dealt, found] = [new Set(state.cards), new Set(state.found)];
  const missUntil = turned.length === 2 && now < resumesAt ? resumesAt : undefined;
  const open = turned.length === 1 || missUntil ? turned : [];
  return {
    columns: shapeOf(game.deck).columns,
    cards: state.cards.map((face, card) => {
      const matched = found.has(face);
      return { face: matched || open.includes(card) ? faces[face]!.image : null, matched };
    }),
    faces: faces.filter((_, face) => dealt.has(face)),
    missUntil,
    score: grade(game, state).score,
    finalMs: endedAt === undefined ? undefined : deadlineOf(state) - endedAt,
  };
}

function problems({ pictures }: Config): Problem[] {
  return pictures.flatMap(({ image, name }, index) => {
    const first = pictures.findIndex((other) => other.image === image);
    const warn = (field: string, fault: string): Problem => ({
      path: `pictures.${index}.${field}`,
      message: `Picture ${index + 1} ${fault}`,
      warning: true,
    });
    if (first < index)
      return warn("image", `repeats picture ${first + 1} and is left out. Remove it.`);
    return name?.trim() ? [] : warn("name", "has no name. Give it one for screen readers.");
  });
}

export const memory: Game<Config, State, Move, View> = {
  kind: "memory",
  title: "Memory",
  summary: `Turn the cards and find the pairs in ${SECONDS} seconds. Made for a queue at a stand.`,
  contentTab: "Pictures",
  config,
  move,
  texts,
  blank: () => ({ kind: "memory" }),

  traits({ deck }) {
    const { pairs } = shapeOf(deck);
    return {
      ranked: true,
      wholeGameClock: true,
      solvable: true,
      maxScore: pairs * POINTS_PER_PAIR + SECONDS * BONUS_PER_SECOND,
    };
  },

  problems,
  howToPlay: (): Phrase[] => [
    { key: "memory.howToFlip", values: { seconds: SECONDS } },
    { key: "memory.howToPoints", values: { points: POINTS_PER_PAIR } },
    { key: "memory.howToBonus", values: { points: BONUS_PER_SECOND } },
  ],

  start: (game, { now, random }) => ({
    startedAt: now,
    cards: deal(game, random),
    found: [],
    turned: [],
  }),

  play(game, state, { card }, world) {
    const next = flip(state, card, world.now);
    if (isRefusal(next)) return next;
    return isCleared(next) || world.now >= deadlineOf(next) ? close(game, next, world) : next;
  },

  clock: {
    deadline: (_, state) => deadlineOf(state),
    expire: close,
    pausedUntil: (_, { resumesAt }) => resumesAt,
  },
  close,
  isOver: (_, { endedAt }) => endedAt !== undefined,
  view,
  grade,
};
