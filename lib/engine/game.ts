import type { ZodType } from "zod";
import type { Catalogue, Language, Phrase } from "@/lib/texts/catalogue";
import type { FeedFollower } from "./fixture";
import type { Random } from "./random";

export interface GameConfig {
  kind: string;
}

export interface GameMove {
  type: string;
}

/** All that rules may know of the outside. */
export interface World {
  /** Milliseconds since the epoch. */
  now: number;
  /** When a move really came. In `play`, `now` is never past a deadline, even for a move inside its grace. */
  arrivedAt?: number;
  random: Random;
  language: Language;
  /**
   * For a game that `drawsOnStock`: each outcome that carries a prize, and whether this player can
   * win it now.
   */
  stock?: Record<string, boolean>;
  /** When the round ends, if it does. */
  roundEndsAt?: number;
  /** For a game that is `gradedLater`: how many players picked each option of each question. */
  crowd?: Record<string, Record<string, number>>;
}

export interface Result {
  score?: number;
  correct?: number;
  total?: number;
  timeMs: number;
  outcome?: string;
  /** Completed with nothing revealed. */
  solved?: boolean;
  tries?: number;
}

/** What campaigns need to know about a game, so that they never ask for its kind. */
export interface Traits {
  /** Results go on leaderboards: the score or, in a game without one, 1 when solved. */
  ranked?: boolean;
  /** An attempt passes or fails, under the round's retry limits, and its counts stay secret. */
  passOrRetry?: boolean;
  /** The round's end cancels an open attempt. Other games are submitted as they stand. */
  voidAtRoundEnd?: boolean;
  /** One clock runs for the whole game, so the server finishes an abandoned attempt. */
  wholeGameClock?: boolean;
  /** Answers come later: one attempt, read on the newest revision and ranked from its first move. */
  gradedLater?: boolean;
  /** One attempt, whose result is withheld until the round ends. */
  contest?: boolean;
  /** The outcomes that a prize may name. */
  outcomes?: { id: string; label: string }[];
  /** The game picks its own outcome by chance, heeding `World.stock`. */
  drawsOnStock?: boolean;
  /** The highest results possible. A prize may set a threshold only where there is one. */
  maxCorrect?: number;
  maxScore?: number;
  solvable?: boolean;
  allowsHelp?: boolean;
  /** Set when careless play scores well: the setting that allows it, and how to mend it. */
  rewardsGuessing?: Problem;
  /** Set when the game has no moment at which it locks, unless its round has an end. */
  needsRoundEnd?: Problem;
  /** The count that a round's card shows. */
  questions?: number;
}

export interface Problem {
  /** Dotted, from the thing checked: `questions.2.options`. */
  path: string;
  /** Says what is wrong and how to fix it. */
  message: string;
  /** A warning does not stop a launch. */
  warning?: boolean;
}

export interface Refusal {
  refused: "illegal-move" | "too-early";
  message: string;
  /** A stable word by which a board can tell one illegal move from another. */
  reason?: string;
  until?: number;
}

export const refuse = (message: string, reason?: string): Refusal => ({
  refused: "illegal-move",
  message,
  reason,
});

export const isRefusal = (value: object): value is Refusal => "refused" in value;

export interface Clock<Config, State> {
  deadline?(config: Config, state: State): number | undefined;
  expire?(config: Config, state: State, world: World): State;
  /** No move is taken before this moment. */
  pausedUntil?(config: Config, state: State): number | undefined;
}

export type Correction = { correct: string[] } | { cancelled: true };

export interface KeyedQuestion {
  id: string;
  text: string;
  /** What tells it from other questions with the same text, such as its match. */
  about?: string;
  /** What has happened to its subject, when that needs a decision from staff. */
  flag?: string;
  /** When it stops taking picks, whatever its round does. */
  locksAt?: number;
  cancelled?: boolean;
  options: { id: string; text: string; correct?: boolean }[];
}

export interface GivenAnswer {
  question: string;
  /** Absent when the question was skipped or ran out of time. */
  option?: string;
  correct?: boolean;
  timeMs?: number;
}

/** Lets staff read a player's answers, and set or mend the right ones. */
export interface Answers<Config, State> {
  questions(config: Config): KeyedQuestion[];
  given(config: Config, state: State): GivenAnswer[];
  /** The question at which a play that did not reach its last one stands or ended. */
  stoppedAt?(config: Config, state: State): string | undefined;
  correct?(config: Config, question: string, correction: Correction): Config;
}

/** Lets staff leave a puzzle open after its round. */
export interface Archive<Config, State> {
  /** The same puzzle outside contest mode. */
  practice(config: Config): Config;
  /** A state of the practice puzzle whose view shows the solution. */
  solved(config: Config, world: World): State;
}

/** A rectangle in fractions of an image. Whatever lies outside the image is transparent. */
export interface Cutout {
  image: string;
  left: number;
  top: number;
  width: number;
  height: number;
  /** An SVG path, in a unit square laid over the rectangle, outside which nothing shows. */
  mask?: string;
}

/** A kind of game. Its functions are pure, and its state is plain JSON. */
export interface Game<
  Config extends GameConfig = GameConfig,
  State extends object = object,
  Move extends GameMove = GameMove,
  View extends object = object,
> {
  kind: Config["kind"];
  title: string;
  summary: string;
  /** What the dashboard calls the tab with the game's content. */
  contentTab: string;
  /** A strict object. It accepts unfinished work, which `problems` then points out. */
  config: ZodType<Config>;
  move: ZodType<Move>;
  texts: Catalogue;
  /** The document of a new game, with whatever it can keep from the one that it replaces. */
  blank(previous?: GameConfig): unknown;
  traits(config: Config): Traits;
  problems(config: Config, language: Language): Problem[];
  howToPlay(config: Config): Phrase[];
  start(config: Config, world: World): State;
  play(config: Config, state: State, move: Move, world: World): State | Refusal;
  clock?: Clock<Config, State>;
  /** Ends the game as it stands. */
  close(config: Config, state: State, world: World): State;
  isOver(config: Config, state: State): boolean;
  /** Builds a new object from what the player may see at this moment. */
  view(config: Config, state: State, world: World): View;
  /** For a large view: the parts that a move can change. A reply carries only these, and the page keeps the rest. */
  viewAfterMove?(config: Config, state: State, world: World): Partial<View>;
  grade(config: Config, state: State): Result;
  answers?: Answers<Config, State>;
  feeds?: FeedFollower<Config>;
  archive?: Archive<Config, State>;
  /** The part of an image that this attempt's player may see under a name from the view. */
  picture?(config: Config, state: State, name: string): Cutout | undefined;
}
