import { meanBy } from "es-toolkit";
import { offeredOptions } from "../questions/in-play";
import { drawSize } from "../questions/race";
import type { Config } from "./config";
import { raceOf } from "./rules";

export interface Balance {
  questions: number;
  secondsPerQuestion: number;
  verdict: "speed" | "mix" | "count";
  /** The average score of a player who taps any option at once. */
  blindScore: number;
}

/** The chance of each count of right answers, from none to all. */
function chancesOfRight(questions: number, chance: number): number[] {
  let chances = [1];
  for (let asked = 0; asked < questions; asked++) {
    const before = chances;
    chances = [...before, 0].map(
      (missed, right) => missed * (1 - chance) + (before[right - 1] ?? 0) * chance,
    );
  }
  return chances;
}

/** Nobody taps faster than this, and it bounds the work for a large pool. */
const BLIND_TAP_SECONDS = 0.3;

function blindScore(quiz: Config, questions: number): number {
  const chance = meanBy(raceOf(quiz).pool, (position) => {
    const options = offeredOptions(quiz.questions[position]!);
    return options.filter(({ correct }) => correct).length / options.length;
  });
  const answered = Math.min(questions, Math.floor(quiz.totalSeconds / BLIND_TAP_SECONDS));
  const secondsLeft = Math.floor(quiz.totalSeconds - answered * BLIND_TAP_SECONDS);
  const average = chancesOfRight(answered, chance).reduce((sum, likelihood, right) => {
    const bonus =
      right * 100 >= quiz.bonusNeedsPercent * questions ? secondsLeft * quiz.bonusPerSecond : 0;
    const score = right * quiz.pointsPerCorrect - (answered - right) * quiz.wrongPenalty + bonus;
    return sum + likelihood * Math.max(0, score);
  }, 0);
  return Math.round(average);
}

/** Undefined when no question is in play. */
export function balanceOf(quiz: Config): Balance | undefined {
  const questions = drawSize(raceOf(quiz));
  if (questions === 0) return undefined;
  const secondsPerQuestion = quiz.totalSeconds / questions;
  const verdict = secondsPerQuestion >= 10 ? "speed" : secondsPerQuestion <= 4 ? "count" : "mix";
  return { questions, secondsPerQuestion, verdict, blindScore: blindScore(quiz, questions) };
}
