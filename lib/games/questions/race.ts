import { type Clock, type GivenAnswer, type Refusal, refuse, type World } from "@/lib/engine/game";
import type { AnswerMove, Question, SkipMove } from "./config";
import { drawUnasked } from "./draw";
import { offeredOptions } from "./in-play";
import type { RaceSettings } from "./race-config";
import { type ShownQuestion, showQuestion } from "./shown";

/** One clock through a run of questions. A kind of quiz adds only what the answers mean. */
export interface Race extends RaceSettings {
  questions: Question[];
  /** Positions in `questions` of those that may be asked. */
  pool: number[];
  /** How long the clock stops after an answer. */
  pauseMs: number;
}

export interface RaceState {
  startedAt: number;
  total: number;
  /** Positions of the questions shown so far. Each is drawn when it is due, so a large pool costs nothing. */
  asked: number[];
  /** `option` counts among those offered, and is absent for a skip. */
  responses: { at: number; option?: number }[];
  /** The time on the clock when the game ended. */
  finalMs?: number;
}

export interface RaceView {
  question?: ShownQuestion;
  total: number;
  skip: boolean;
  sound: boolean;
  totalMs: number;
  warningMs: number;
  /** The time left when the clock last stopped or started. */
  restingMs: number;
  /** When the pause after the last answer ends. */
  resumesAt: number;
  timedOut: boolean;
}

export const drawSize = ({ questionsPerGame, pool }: Race): number =>
  Math.min(questionsPerGame || Infinity, pool.length);

const drawNext = ({ pool, order }: Race, asked: number[], { random }: World): number =>
  order === "fixed" ? pool[asked.length]! : drawUnasked(pool, asked, random);

const pausedMs = (race: Race, { responses }: RaceState): number =>
  responses.filter(({ option }) => option !== undefined).length * race.pauseMs;

const deadlineOf = (race: Race, state: RaceState): number =>
  state.startedAt + race.totalSeconds * 1000 + pausedMs(race, state);

/** When the question after the first `count` responses could first be answered. */
function resumedAt(race: Race, state: RaceState, count = state.responses.length): number {
  const last = state.responses[count - 1];
  if (!last) return state.startedAt;
  return last.at + (last.option === undefined ? 0 : race.pauseMs);
}

function elapsedMs(race: Race, state: RaceState, now: number): number {
  const running = Math.max(now, resumedAt(race, state)) - state.startedAt - pausedMs(race, state);
  return Math.min(running, race.totalSeconds * 1000);
}

export const isRaceOver = ({ finalMs }: RaceState): boolean => finalMs !== undefined;

export const isComplete = ({ responses, total }: RaceState): boolean => responses.length === total;

export const raceTimeMs = (race: Race, state: RaceState): number =>
  state.finalMs ?? elapsedMs(race, state, 0);

export function startRace(race: Race, world: World): RaceState {
  return {
    startedAt: world.now,
    total: drawSize(race),
    asked: [drawNext(race, [], world)],
    responses: [],
  };
}

export function closeRace(race: Race, state: RaceState, { now }: World): RaceState {
  return { ...state, finalMs: elapsedMs(race, state, now) };
}

export function respond(
  race: Race,
  state: RaceState,
  move: AnswerMove | SkipMove,
  world: World,
): RaceState | Refusal {
  if (move.question !== state.responses.length) return refuse("That question is not on screen.");
  if (move.type === "skip" && !race.skip) return refuse("This quiz does not allow skipping.");
  const option = move.type === "answer" ? move.option : undefined;
  if (option !== undefined && !offeredOptions(race.questions[state.asked.at(-1)!]!)[option]) {
    return refuse("The question has no such option.");
  }

  const next = { ...state, responses: [...state.responses, { at: world.now, option }] };
  const outOfTime = world.now >= deadlineOf(race, state);
  if (outOfTime || isComplete(next)) return { ...next, finalMs: elapsedMs(race, state, world.now) };
  return { ...next, asked: [...state.asked, drawNext(race, state.asked, world)] };
}

/** The option chosen for each question that was shown. A skip, and the one on screen, have none. */
export const chosenOptions = <Option extends Question["options"][number]>(
  questions: { options: Option[] }[],
  { asked, responses }: RaceState,
): (Option | undefined)[] =>
  asked.map((position, index) => {
    const option = responses[index]?.option;
    return option === undefined ? undefined : offeredOptions(questions[position]!)[option];
  });

/** Every question that was shown, without a verdict. */
export const raceAnswers = (race: Race, state: RaceState): GivenAnswer[] =>
  chosenOptions(race.questions, state).map((option, index) => {
    const response = state.responses[index];
    return {
      question: race.questions[state.asked[index]!]!.id,
      option: option?.id,
      timeMs: response && response.at - resumedAt(race, state, index),
    };
  });

export function raceClock<Config>(raceOf: (config: Config) => Race): Clock<Config, RaceState> {
  return {
    deadline: (config, state) => deadlineOf(raceOf(config), state),
    expire: (config, state, world) => closeRace(raceOf(config), state, world),
    pausedUntil: (config, state) => resumedAt(raceOf(config), state),
  };
}

export function raceView(race: Race, state: RaceState): RaceView {
  const totalMs = race.totalSeconds * 1000;
  const onScreen = isRaceOver(state) ? undefined : race.questions[state.asked.at(-1)!];
  return {
    question: onScreen && showQuestion(onScreen, state.responses.length, offeredOptions(onScreen)),
    total: state.total,
    skip: race.skip,
    sound: race.sound,
    totalMs,
    warningMs: Math.min(race.warningSeconds * 1000, totalMs / 3),
    restingMs: totalMs - raceTimeMs(race, state),
    resumesAt: resumedAt(race, state),
    timedOut: isRaceOver(state) && !isComplete(state),
  };
}

export const raceStoppedAt = (
  { questions }: Race,
  { asked, responses }: RaceState,
): string | undefined => questions[asked[responses.length] ?? -1]?.id;
