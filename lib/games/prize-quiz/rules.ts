import { partition, range, sum } from "es-toolkit";
import { type Game, type GivenAnswer, refuse, type World } from "@/lib/engine/game";
import { perConfig } from "@/lib/engine/per-config";
import { isRight, withCorrection } from "../questions/answer-key";
import { type AnswerMove, answerMove } from "../questions/config";
import { drawUnasked } from "../questions/draw";
import {
  keptQuestions,
  offeredOptions,
  positionsInPlay,
  questionProblems,
} from "../questions/in-play";
import { type ShownQuestion, showQuestion } from "../questions/shown";
import { type Config, config, type TimedQuestion } from "./config";
import { texts } from "./texts";

const UNANSWERED = -1;

/** Lists of plain numbers, one entry to a question, since every move stores the whole state. */
export interface State {
  /** Positions of the questions shown so far. Each is drawn when it is due. */
  asked: number[];
  /** Counted among the offered options in the author's order. */
  chosen: number[];
  spentMs: number[];
  /** Absent once the quiz is over. `layout` lists the offered options as this player sees them. */
  onScreen?: { since: number; layout: number[] };
}

export interface View {
  question?: ShownQuestion;
  total: number;
  /** The whole time allowed for the question on screen. */
  questionMs: number;
  /** The question before ran out of time. */
  timedOut: boolean;
}

const planOf = perConfig(({ questions }: Config) => {
  const pool = positionsInPlay(questions, true);
  const [ordered, shuffled] = partition(pool, (at) => questions[at]!.order !== undefined);
  return {
    total: pool.length,
    leading: ordered.sort((one, other) => questions[one]!.order! - questions[other]!.order!),
    shuffled,
    offered: questions.map(offeredOptions),
  };
});

const latest = (quiz: Config, { asked }: State): TimedQuestion => quiz.questions[asked.at(-1)!]!;

const deadlineOf = (quiz: Config, state: State): number | undefined =>
  state.onScreen && state.onScreen.since + latest(quiz, state).seconds * 1000;

function deliverNext(quiz: Config, state: State, { now, random }: World): State {
  const { total, leading, shuffled, offered } = planOf(quiz);
  const { asked, chosen, spentMs } = state;
  if (asked.length === total) return state;
  const position =
    leading[asked.length] ?? drawUnasked(shuffled, asked.slice(leading.length), random);
  const layout = random.shuffle(range(offered[position]!.length));
  return { asked: [...asked, position], chosen, spentMs, onScreen: { since: now, layout } };
}

function takeOffScreen(quiz: Config, state: State, option: number, { now }: World): State {
  if (!state.onScreen) return state;
  const spent = Math.min(
    Math.max(0, now - state.onScreen.since),
    latest(quiz, state).seconds * 1000,
  );
  return {
    asked: state.asked,
    chosen: [...state.chosen, option],
    spentMs: [...state.spentMs, spent],
  };
}

const moveOn = (quiz: Config, state: State, option: number, world: World): State =>
  deliverNext(quiz, takeOffScreen(quiz, state, option, world), world);

function givenAnswers(quiz: Config, { asked, chosen, spentMs }: State): GivenAnswer[] {
  return chosen.map((choice, index) => {
    const position = asked[index]!;
    const question = quiz.questions[position]!;
    const option = planOf(quiz).offered[position]![choice];
    return {
      question: question.id,
      option: option?.id,
      correct: isRight(question, option),
      timeMs: spentMs[index],
    };
  });
}

function shownQuestion(quiz: Config, state: State): ShownQuestion | undefined {
  if (!state.onScreen) return undefined;
  const offered = planOf(quiz).offered[state.asked.at(-1)!]!;
  const options = state.onScreen.layout.map((option) => offered[option]!);
  return showQuestion(latest(quiz, state), state.chosen.length, options);
}

export const prizeQuiz: Game<Config, State, AnswerMove, View> = {
  kind: "prize-quiz",
  title: "Prize quiz",
  summary: "Timed questions with no feedback. Players pass for a prize, try again or are locked.",
  contentTab: "Questions",
  config,
  move: answerMove,
  texts,
  blank: (previous) => ({ kind: "prize-quiz", questions: keptQuestions(previous) }),

  traits: perConfig((quiz: Config) => ({
    ranked: true,
    passOrRetry: true,
    voidAtRoundEnd: true,
    questions: planOf(quiz).total,
    maxCorrect: planOf(quiz).total,
  })),

  problems: (quiz) => questionProblems(quiz.questions, true),

  howToPlay: (quiz) => [
    { key: "howTo.ownTimers", values: { count: planOf(quiz).total } },
    { key: "howTo.forwardOnly" },
    { key: "howTo.resultAtEnd" },
  ],

  start: (quiz, world) => deliverNext(quiz, { asked: [], chosen: [], spentMs: [] }, world),

  play(quiz, state, move, world) {
    if (move.question !== state.chosen.length) return refuse("That question is not on screen.");
    const option = state.onScreen?.layout[move.option];
    if (option === undefined) return refuse("The question has no such option.");
    // An answer inside the grace is dated at the deadline, and the next question must not pay for that.
    return moveOn(quiz, state, option, { ...world, now: world.arrivedAt ?? world.now });
  },

  clock: {
    deadline: deadlineOf,
    expire: (quiz, state, world) => moveOn(quiz, state, UNANSWERED, world),
  },

  close: (quiz, state, world) => takeOffScreen(quiz, state, UNANSWERED, world),
  isOver: (_, state) => !state.onScreen,

  view: (quiz, state) => ({
    question: shownQuestion(quiz, state),
    total: planOf(quiz).total,
    questionMs: latest(quiz, state).seconds * 1000,
    timedOut: state.chosen.at(-1) === UNANSWERED,
  }),

  grade(quiz, state) {
    const correct = givenAnswers(quiz, state).filter((answer) => answer.correct).length;
    return { score: correct, correct, total: planOf(quiz).total, timeMs: sum(state.spentMs) };
  },

  answers: {
    questions: (quiz) => quiz.questions,
    given: givenAnswers,
    stoppedAt: (quiz, state) => (state.onScreen ? latest(quiz, state).id : undefined),
    correct: withCorrection,
  },
};
