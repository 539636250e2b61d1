import { compact, range, union } from "es-toolkit";
import { z } from "zod";
import { type GivenAnswer, type Problem, refuse } from "@/lib/engine/game";
import { perConfig } from "@/lib/engine/per-config";
import type { Phrase } from "@/lib/texts/catalogue";
import { definePuzzle, type Marks, type PuzzleGame } from "../puzzles/puzzle";
import { FREE_BONUS, isRight, withCorrection } from "../questions/answer-key";
import { type AnswerMove, answerMove, type QuizQuestion } from "../questions/config";
import {
  keptQuestions,
  offeredOptions,
  positionsInPlay,
  questionProblems,
} from "../questions/in-play";
import { type ShownQuestion, showQuestion } from "../questions/shown";
import { type Config, config } from "./config";
import { pageOf } from "./page";
import { texts } from "./texts";

const MOST_SENT_WHOLE = 100;

const openMove = z.strictObject({ type: z.literal("open"), question: answerMove.shape.question });

export type Move = AnswerMove | z.output<typeof openMove>;

export interface Progress {
  /** The question last answered or opened. */
  at?: number;
  /** The option chosen, by the question's place among those in play. */
  chosen: Record<number, number>;
}

export interface SheetQuestion extends ShownQuestion {
  chosen?: number;
  /** Never in a contest. */
  feedback?: { correct: boolean; rightOption?: number; explanation?: string };
}

export interface Shown {
  /** The page that the player is on and, at the end, all that they answered. */
  questions: SheetQuestion[];
  total: number;
  answered: number;
  /** The first question without an answer, on whichever page. */
  firstOpen?: number;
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

/** Every question is open to the player, so a cancelled one is right whether or not it was answered. */
const cancelledOf = perConfig((quiz: Config): number[] =>
  sheetOf(quiz).flatMap(({ cancelled }, index) => (cancelled ? index : [])),
);

/** In ascending order, as an object lists its whole-number keys. */
const answeredIn = ({ chosen }: Progress): number[] => Object.keys(chosen).map(Number);

const inOrder = (some: number[], others: number[]): number[] =>
  union(some, others).sort((one, other) => one - other);

const givenAnswers = (quiz: Config, progress: Progress): GivenAnswer[] =>
  inOrder(answeredIn(progress), cancelledOf(quiz)).map((index) => {
    const question = sheetOf(quiz)[index]!;
    const option = question.options[progress.chosen[index] ?? -1];
    return { question: question.id, option: option?.id, correct: isRight(question, option) };
  });

function mark(quiz: Config, { chosen }: Progress): Marks {
  const sheet = sheetOf(quiz);
  const answers = Object.entries(chosen);
  const earned = answers.filter(([index, option]) => {
    const { cancelled, options } = sheet[Number(index)]!;
    return !cancelled && options[option]!.correct;
  });
  const correct = earned.length + cancelledOf(quiz).length;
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

function show(quiz: Config, progress: Progress, { over }: { over: boolean }): Shown {
  const { at = 0, chosen } = progress;
  const sheet = sheetOf(quiz);
  // A long quiz is sent a page at a time, so that a move costs no more than in a short one.
  const page = sheet.length > MOST_SENT_WHOLE ? pageOf(at, sheet.length) : range(sheet.length);
  const answered = answeredIn(progress);
  const gap = answered.findIndex((index, place) => index !== place);
  const firstOpen = gap < 0 ? answered.length : gap;
  return {
    questions: (over ? inOrder(page, answered) : page).map((index) => {
      const [shown, option] = [unansweredSheet(quiz)[index]!, chosen[index]];
      if (option === undefined) return shown;
      const feedback = quiz.contest ? undefined : feedbackOn(sheet[index]!, option);
      return { ...shown, chosen: option, feedback };
    }),
    total: sheet.length,
    answered: answered.length,
    firstOpen: firstOpen < sheet.length ? firstOpen : undefined,
    score: quiz.contest ? undefined : mark(quiz, progress).points,
  };
}

function freeBonus(quiz: Config): Problem | undefined {
  if (quiz.targetMinutes * quiz.bonusPerMinute === 0 || quiz.bonusNeedsPercent > 0)
    return undefined;
  // A contest has one attempt, so nobody can tap through it until luck strikes.
  return { ...FREE_BONUS, warning: quiz.contest };
}

const puzzle = definePuzzle<Config, Progress, Move, Shown>({
  kind: "self-paced-quiz",
  title: "Self-paced quiz",
  summary: "Every question, no countdown, and an explanation after each answer. Or a contest.",
  contentTab: "Questions",
  config,
  moves: [answerMove, openMove],
  help: [],
  texts,
  blank: (previous) => ({ kind: "self-paced-quiz", questions: keptQuestions(previous) }),

  traits(quiz) {
    const count = sheetOf(quiz).length;
    return {
      questions: count,
      maxCorrect: count,
      maxScore: count * quiz.points,
      rewardsGuessing: freeBonus(quiz),
    };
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

  play(quiz, { chosen }, move) {
    const at = move.question;
    const question = sheetOf(quiz)[at];
    if (!question) return refuse("There is no such question.");
    if (move.type === "open") return { at, chosen };
    if (!question.options[move.option]) return refuse("The question has no such option.");
    if (at in chosen && !quiz.contest) return refuse("That answer is final.", "answered");
    return { at, chosen: { ...chosen, [at]: move.option } };
  },

  mark,
  show,

  solution: (quiz) => ({
    chosen: Object.fromEntries(
      sheetOf(quiz).map(({ options }, index) => [
        index,
        options.findIndex(({ correct }) => correct),
      ]),
    ),
  }),
});

export const selfPacedQuiz: PuzzleGame<Config, Progress, Move, Shown> = {
  ...puzzle,
  answers: {
    questions: (quiz) => quiz.questions,
    given: (quiz, { progress }) => givenAnswers(quiz, progress),
    correct: withCorrection,
  },
};
