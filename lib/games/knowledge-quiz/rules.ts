import { compact } from "es-toolkit";
import { z } from "zod";
import type { Game, GivenAnswer, Result } from "@/lib/engine/game";
import { perConfig } from "@/lib/engine/per-config";
import type { Phrase } from "@/lib/texts/catalogue";
import { FREE_BONUS, isRight, withCorrection } from "../questions/answer-key";
import { type AnswerMove, answerMove, type SkipMove, skipMove } from "../questions/config";
import {
  keptQuestions,
  offeredOptions,
  positionsInPlay,
  questionProblems,
} from "../questions/in-play";
import {
  chosenOptions,
  closeRace,
  drawSize,
  isComplete,
  isRaceOver,
  type Race,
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
import { type Config, config } from "./config";
import { texts } from "./texts";

export type Move = AnswerMove | SkipMove;

export interface View extends RaceView {
  score: number;
  feedbackMs: number;
  /** The verdict on the latest answer. */
  feedback?: { correct: boolean; rightOption?: number; rightText?: string };
}

export const raceOf = perConfig((quiz: Config): Race => ({
  ...quiz,
  pool: positionsInPlay(quiz.questions, true),
  pauseMs: Math.round(quiz.feedbackSeconds * 1000),
}));

function verdicts(quiz: Config, state: RaceState): (boolean | undefined)[] {
  return chosenOptions(quiz.questions, state).map((chosen, index) => {
    const question = quiz.questions[state.asked[index]!]!;
    // A cancelled question is right for all who saw it, but one still on screen is not counted yet.
    const counts = chosen || (question.cancelled && (state.responses[index] || isRaceOver(state)));
    return counts ? isRight(question, chosen) : undefined;
  });
}

function givenAnswers(quiz: Config, state: RaceState): GivenAnswer[] {
  const correct = verdicts(quiz, state);
  return raceAnswers(raceOf(quiz), state).map((answer, at) => ({
    ...answer,
    correct: correct[at],
  }));
}

function grade(quiz: Config, state: RaceState): Result & { score: number } {
  const answers = verdicts(quiz, state);
  const right = answers.filter((correct) => correct === true).length;
  const wrong = answers.filter((correct) => correct === false).length;
  const timeMs = raceTimeMs(raceOf(quiz), state);
  const earnsBonus = isComplete(state) && right * 100 >= quiz.bonusNeedsPercent * state.total;
  const secondsLeft = Math.floor(quiz.totalSeconds - timeMs / 1000);
  const points = right * quiz.pointsPerCorrect - wrong * quiz.wrongPenalty;
  const bonus = earnsBonus ? secondsLeft * quiz.bonusPerSecond : 0;
  return { score: Math.max(0, points + bonus), correct: right, total: state.total, timeMs };
}

function feedback(quiz: Config, { asked, responses }: RaceState): View["feedback"] {
  const chosen = responses.at(-1)?.option;
  if (chosen === undefined) return undefined;
  const question = quiz.questions[asked[responses.length - 1]!]!;
  const options = offeredOptions(question);
  const correct = isRight(question, options[chosen]);
  if (correct || !quiz.revealCorrect) return { correct };
  const rightOption = options.findIndex((option) => option.correct);
  return { correct, rightOption, rightText: options[rightOption]?.text };
}

export const knowledgeQuiz: Game<Config, RaceState, Move, View> = {
  kind: "knowledge-quiz",
  title: "Knowledge quiz",
  summary: "Race one clock through the questions. Right answers and speed both score.",
  contentTab: "Questions",
  config,
  move: z.discriminatedUnion("type", [answerMove, skipMove]),
  texts,
  blank: (previous) => ({
    ...keptRaceSettings(previous),
    kind: "knowledge-quiz",
    questions: keptQuestions(previous),
  }),

  traits(quiz) {
    const count = drawSize(raceOf(quiz));
    const bonusIsFree = quiz.bonusPerSecond > 0 && quiz.bonusNeedsPercent === 0;
    return {
      ranked: true,
      wholeGameClock: true,
      questions: count,
      maxCorrect: count,
      maxScore: count * quiz.pointsPerCorrect + quiz.totalSeconds * quiz.bonusPerSecond,
      rewardsGuessing: bonusIsFree ? FREE_BONUS : undefined,
    };
  },

  problems: (quiz) => questionProblems(quiz.questions, true),

  howToPlay: (quiz) =>
    compact<Phrase | false>([
      { key: "howTo.race", values: { seconds: quiz.totalSeconds, count: drawSize(raceOf(quiz)) } },
      { key: "howTo.points", values: { points: quiz.pointsPerCorrect } },
      quiz.wrongPenalty > 0 && { key: "howTo.penalty", values: { points: quiz.wrongPenalty } },
      quiz.bonusPerSecond > 0 && {
        key: quiz.bonusNeedsPercent ? "howTo.earnedBonus" : "howTo.bonus",
        values: { points: quiz.bonusPerSecond, percent: quiz.bonusNeedsPercent },
      },
      quiz.skip && { key: "howTo.skip" },
    ]),

  start: (quiz, world) => startRace(raceOf(quiz), world),
  play: (quiz, state, move, world) => respond(raceOf(quiz), state, move, world),
  clock: raceClock(raceOf),
  close: (quiz, state, world) => closeRace(raceOf(quiz), state, world),
  isOver: (_, state) => isRaceOver(state),

  view: (quiz, state) => ({
    ...raceView(raceOf(quiz), state),
    score: grade(quiz, state).score,
    feedbackMs: raceOf(quiz).pauseMs,
    feedback: feedback(quiz, state),
  }),

  grade,
  answers: {
    questions: (quiz) => quiz.questions,
    given: givenAnswers,
    stoppedAt: (quiz, state) => raceStoppedAt(raceOf(quiz), state),
    correct: withCorrection,
  },
};
