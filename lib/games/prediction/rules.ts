import { sumBy } from "es-toolkit";
import { type Game, type Problem, refuse, type Result, type World } from "@/lib/engine/game";
import { perConfig } from "@/lib/engine/per-config";
import { withCorrection, withoutKey } from "../questions/answer-key";
import { keptQuestions, questionProblems } from "../questions/in-play";
import { type Config, config, type Move, move } from "./config";
import { feedFollower } from "./feed";
import { type ShownPrediction, showPrediction } from "./shown";
import { isPickRight, slateOf, statusOf } from "./slate";
import { texts } from "./texts";

/** Picks name IDs, since the questions may be added to or reordered while an attempt is open. */
export interface State {
  /** One to a question, the latest last. */
  picks: { question: string; option: string; at: number }[];
  closed?: true;
}

export interface View {
  questions: ShownPrediction[];
  score: number;
}

const closingTime = ({ closed }: State, { roundEndsAt = Infinity }: World): number =>
  closed ? 0 : roundEndsAt;

const scoringQuestions = perConfig((round: Config) =>
  [...slateOf(round).values()].filter(({ cancelled }) => !cancelled),
);

function grade(round: Config, { picks }: State): Result & { score: number } {
  const slate = slateOf(round);
  const right = picks.filter(({ question, option }) => isPickRight(slate.get(question), option));
  return {
    score: sumBy(right, ({ question }) => slate.get(question)!.points),
    correct: right.length,
    total: scoringQuestions(round).length,
    timeMs: 0,
  };
}

function neverLocks(round: Config): Problem | undefined {
  const endless = scoringQuestions(round).find(({ locksAt }) => locksAt === Infinity);
  if (!endless) return undefined;
  const position = round.questions.findIndex(({ id }) => id === endless.id);
  return {
    path: `questions.${position}`,
    message: `Question ${position + 1} has no moment at which it locks. Give it a match, or give the round an end.`,
  };
}

const unnamedTeams = (round: Config): Problem[] =>
  round.questions.flatMap(({ id, event }, position) =>
    event && slateOf(round).has(id) && !(event.home.trim() && event.away.trim())
      ? {
          path: `questions.${position}.event`,
          message: `Name both teams in the match of question ${position + 1}.`,
        }
      : [],
  );

export const prediction: Game<Config, State, Move, View> = {
  kind: "prediction",
  title: "Prediction",
  summary: "Players call matches and events before they happen, and score as results come in.",
  contentTab: "Questions",
  config,
  move,
  texts,

  // A quiz's right answers would resolve every question at once.
  blank: (previous) => ({
    kind: "prediction",
    questions: keptQuestions(previous).map(withoutKey),
  }),

  traits: perConfig((round: Config) => ({
    ranked: true,
    gradedLater: true,
    questions: slateOf(round).size,
    maxCorrect: slateOf(round).size,
    maxScore: sumBy([...slateOf(round).values()], ({ points }) => points),
    needsRoundEnd: neverLocks(round),
  })),

  problems: (round) => [...questionProblems(round.questions, false), ...unnamedTeams(round)],
  howToPlay: () => [{ key: "howTo.predict" }, { key: "howTo.locks" }, { key: "howTo.results" }],
  start: () => ({ picks: [] }),

  play(round, state, { question, option }, world) {
    const listed = slateOf(round).get(question);
    if (!listed) return refuse("There is no such question.");
    if (statusOf(listed, world.now, closingTime(state, world)) !== "open")
      return refuse("The question is locked.", "locked");
    if (!listed.options.some(({ id }) => id === option))
      return refuse("The question has no such option.");
    const others = state.picks.filter((pick) => pick.question !== question);
    return { picks: [...others, { question, option, at: world.now }] };
  },

  close: (_, state) => ({ ...state, closed: true }),
  isOver: (_, state) => Boolean(state.closed),

  view(round, state, world) {
    const picked = new Map(state.picks.map(({ question, option }) => [question, option]));
    return {
      questions: Array.from(slateOf(round).values(), (question) =>
        showPrediction(question, picked.get(question.id), closingTime(state, world), world),
      ),
      score: grade(round, state).score,
    };
  },

  grade,

  feeds: feedFollower,

  answers: {
    questions: perConfig((round: Config) =>
      Array.from(slateOf(round).values(), (question) => ({
        ...question,
        about: question.event && `${question.event.home} v ${question.event.away}`,
      })),
    ),
    given: (round, { picks }) =>
      picks.map(({ question, option }) => ({
        question,
        option,
        correct: isPickRight(slateOf(round).get(question), option),
      })),
    correct: withCorrection,
  },
};
