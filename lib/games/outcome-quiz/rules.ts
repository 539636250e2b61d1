import { compact } from "es-toolkit";
import { z } from "zod";
import type { Game } from "@/lib/engine/game";
import { perConfig } from "@/lib/engine/per-config";
import type { Phrase } from "@/lib/texts/catalogue";
import { withoutKey } from "../questions/answer-key";
import { type AnswerMove, answerMove, type SkipMove, skipMove } from "../questions/config";
import { keptQuestions } from "../questions/in-play";
import {
  chosenOptions,
  closeRace,
  drawSize,
  isRaceOver,
  raceAnswers,
  raceClock,
  raceStoppedAt,
  type RaceState,
  raceTimeMs,
  type RaceView,
  raceView,
  respond,
  startRace,
} from "../questions/race";
import { keptRaceSettings } from "../questions/race-config";
import { type Config, config, type Outcome } from "./config";
import { outcomeName, problems } from "./problems";
import { raceOf } from "./race";
import { outcomeOf } from "./tally";
import { texts } from "./texts";

export type Move = AnswerMove | SkipMove;

export interface View extends RaceView {
  highlightMs: number;
  /** Once the game is over, if anything was answered. */
  outcome?: Pick<Outcome, "title" | "text" | "image" | "link">;
}

const finalOutcome = (quiz: Config, state: RaceState): Outcome | undefined =>
  isRaceOver(state) ? outcomeOf(quiz, compact(chosenOptions(quiz.questions, state))) : undefined;

export const outcomeQuiz: Game<Config, RaceState, Move, View> = {
  kind: "outcome-quiz",
  title: "Outcome quiz",
  summary: "No right answers: each player gets a result to share, such as a type or a product.",
  contentTab: "Questions",
  config,
  move: z.discriminatedUnion("type", [answerMove, skipMove]),
  texts,

  blank: (previous) => ({
    ...keptRaceSettings(previous),
    kind: "outcome-quiz",
    questions: keptQuestions(previous),
  }),

  traits: (quiz) => ({
    wholeGameClock: true,
    questions: drawSize(raceOf(quiz)),
    outcomes: quiz.outcomes.map((outcome, position) => ({
      id: outcome.id,
      label: outcomeName(outcome, position),
    })),
  }),

  problems,

  howToPlay: (quiz) =>
    compact<Phrase | false>([
      { key: "howTo.noWrongAnswers" },
      { key: "howTo.race", values: { seconds: quiz.totalSeconds, count: drawSize(raceOf(quiz)) } },
      quiz.skip && { key: "howTo.skip" },
    ]),

  start: (quiz, world) => startRace(raceOf(quiz), world),
  play: (quiz, state, move, world) => respond(raceOf(quiz), state, move, world),
  clock: raceClock(raceOf),
  close: (quiz, state, world) => closeRace(raceOf(quiz), state, world),
  isOver: (_, state) => isRaceOver(state),

  view(quiz, state) {
    const won = finalOutcome(quiz, state);
    return {
      ...raceView(raceOf(quiz), state),
      highlightMs: raceOf(quiz).pauseMs,
      outcome: won && { title: won.title, text: won.text, image: won.image, link: won.link },
    };
  },

  grade: (quiz, state) => ({
    outcome: finalOutcome(quiz, state)?.id,
    timeMs: raceTimeMs(raceOf(quiz), state),
  }),

  answers: {
    questions: perConfig((quiz: Config) => quiz.questions.map(withoutKey)),
    given: (quiz, state) => raceAnswers(raceOf(quiz), state),
    stoppedAt: (quiz, state) => raceStoppedAt(raceOf(quiz), state),
  },
};
