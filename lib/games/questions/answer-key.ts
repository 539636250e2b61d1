import { omit } from "es-toolkit";
import type { Correction, Problem } from "@/lib/engine/game";
import type { Option, Question, QuizQuestion } from "./config";

export const FREE_BONUS: Problem = {
  path: "bonusNeedsPercent",
  message:
    "Blind tapping earns the time bonus, and could win a prize. Make the bonus need some right answers, or set it to 0.",
};

export const isRight = (question: { cancelled?: boolean }, chosen?: Option): boolean =>
  Boolean(question.cancelled || chosen?.correct);

export function withCorrection<Config extends { questions: QuizQuestion[] }>(
  config: Config,
  id: string,
  correction: Correction,
): Config {
  const corrected = (question: QuizQuestion): QuizQuestion =>
    "cancelled" in correction
      ? { ...question, cancelled: true }
      : {
          ...question,
          cancelled: undefined,
          options: question.options.map((option) => ({
            ...option,
            correct: correction.correct.includes(option.id) || undefined,
          })),
        };
  return {
    ...config,
    questions: config.questions.map((question) =>
      question.id === id ? corrected(question) : question,
    ),
  };
}

export const withoutKey = (question: Question): Question => ({
  ...question,
  options: question.options.map((option) => omit(option, ["correct"])),
});
