import { compact } from "es-toolkit";
import { type GivenAnswer, refuse } from "@/lib/engine/game";
import { perConfig } from "@/lib/engine/per-config";
import type { Phrase } from "@/lib/texts/catalogue";
import { definePuzzle, type Marks, type PuzzleGame } from "../puzzles/puzzle";
import { isRight, withCorrection } from "../questions/answer-key";
import { type AnswerMove, answerMove, type QuizQuestion } from "../questions/config";
import {
  keptQuestions,
  offeredOptions,
  positionsInPlay,
  questionProblems,
} from "../questions/in-play";
import { type ShownQuestion, showQuestion } from "../questions/shown";
import { type Config, config } from "./config";
import { texts } from "./texts";

export interface Progress {
  /** The option chosen, by the question's place among those in play. */
  chosen: Record<number, number>;
}

export interface SheetQuestion extends ShownQuestion {
  chosen?: number;
  /** Never in a contest. */
  feedback?: { correct: boolean; rightOption?: number; explanation?: string };
}

export interface Shown {
  questions: SheetQuestion[];
  /** Without the bonus, and never in a contest. */
  score?: number;
}

/** The questions in play, with only the options that are offered. */
const sheetOf = perConfig(({ questions }: Config): QuizQuestion[] =>
  positionsInPlay(questions, true).map((position) => {
    const question = questions[position]!;
    return { ...question, options: offeredOptions(question) };
  }),
);

const unansweredSheet = perConfig((quiz: Config) =>
  sheetOf(quiz).map((question, index) => showQuestion(question, index, question.options)),
);

function givenAnswers(quiz: Config, { chosen }: Progress): GivenAnswer[] {
  return sheetOf(quiz).map((question, index) => {
    const option = question.options[chosen[index] ?? -1];
    const counts = option || question.cancelled;
    return {
      question: question.id,
      option: option?.id,
      correct: counts && isRight(question, option),
    };
  });
}

/** Every question is shown, so a cancelled one is right whether or not it was answered. */
const cancelledCount = perConfig(
  (quiz: Config) => sheetOf(quiz).filter(({ cancelled }) => cancelled).length,
);

function mark(quiz: Config, { chosen }: Progress): Marks {
  const sheet = sheetOf(quiz);
  const answers = Object.entries(chosen);
  const earned = answers.filter(([index, option]) => {
    const { cancelled, options } = sheet[Number(index)]!;
    return !cancelled && options[option]!.correct;
  });
  const correct = earned.length + cancelledCount(quiz);
  return {
    points: correct * quiz.points,
    correct,
    total: sheet.length,
    complete: answers.length === sheet.length,
    forfeitsBonus: correct * 100 < quiz.bonusNeedsPercent * sheet.length,
    // A full contest entry may earn the bonus, but counts as solved only when wholly right.
    revealed: quiz.contest && correct < sheet.length,
  };
}

function feedbackOn(question: QuizQuestion, chosen: number): SheetQuestion["feedback"] {
  const { options, explanation } = question;
  const correct = isRight(question, options[chosen]);
  const rightOption = correct ? undefined : options.findIndex((option) => option.correct);
  return { correct, rightOption, explanation };
}

const puzzle = definePuzzle<Config, Progress, AnswerMove, Shown>({
  kind: "self-paced-quiz",
  title: "Self-paced quiz",
  summary: "Every question, no countdown, and an explanation after each answer. Or a contest.",
  contentTab: "Questions",
  config,
  moves: [answerMove],
  help: [],
  texts,
  blank: (previous) => ({ kind: "self-paced-quiz", questions: keptQuestions(previous) }),

  traits(quiz) {
    const count = sheetOf(quiz).length;
    return { questions: count, maxCorrect: count, maxScore: count * quiz.points };
  },

  problems: (quiz) => questionProblems(quiz.questions, true),

  howToPlay: (quiz) =>
    compact<Phrase | false>([
      { key: "howTo.ownPace", values: { count: sheetOf(quiz).length, points: quiz.points } },
      { key: quiz.contest ? "howTo.changeAnswers" : "howTo.markedAtOnce" },
      quiz.targetMinutes * quiz.bonusPerMinute * quiz.bonusNeedsPercent > 0 && {
        key: "howTo.bonusNeeds",
        values: { percent: quiz.bonusNeedsPercent },
      },
    ]),

  start: () => ({ chosen: {} }),

  play(quiz, { chosen }, { question, option }) {
    if (!sheetOf(quiz)[question]?.options[option]) return refuse("There is no such option.");
    if (question in chosen && !quiz.contest) return refuse("That answer is final.", "answered");
    return { chosen: { ...chosen, [question]: option } };
  },

  mark,

  show: (quiz, progress) => ({
    questions: unansweredSheet(quiz).map((shown, index) => {
      const chosen = progress.chosen[index];
      if (chosen === undefined) return shown;
      const feedback = quiz.contest ? undefined : feedbackOn(sheetOf(quiz)[index]!, chosen);
      return { ...shown, chosen, feedback };
    }),
    score: quiz.contest ? undefined : mark(quiz, progress).points,
  }),

  solution: (quiz) => ({
    chosen: Object.fromEntries(
      sheetOf(quiz).map(({ options }, index) => [
        index,
        options.findIndex(({ correct }) => correct),
      ]),
    ),
  }),
});

export const selfPacedQuiz: PuzzleGame<Config, Progress, AnswerMove, Shown> = {
  ...puzzle,
  answers: {
    questions: (quiz) => quiz.questions,
    given: (quiz, { progress }) => givenAnswers(quiz, progress),
    correct: withCorrection,
  },
};
