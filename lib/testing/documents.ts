import { yesNoQuestions } from "@/lib/games/testing/questions";

export const prizeQuiz = (count: number) => ({
  kind: "prize-quiz",
  questions: yesNoQuestions(count, { seconds: 600 }),
});

export const quiz = (count: number, settings = {}) => ({
  kind: "knowledge-quiz",
  order: "fixed",
  bonusPerSecond: 0,
  questions: yesNoQuestions(count),
  ...settings,
});

export const prize = (id: string, promotion: string, when: object, extra = {}) => ({
  id,
  name: id,
  promotion,
  when,
  ...extra,
});
