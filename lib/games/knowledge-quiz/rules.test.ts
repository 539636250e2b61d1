import { describe, expect, test } from "vitest";
import { yesNoQuestions } from "../testing/questions";
import { Table } from "../testing/table";
import { balanceOf } from "./balance";
import { knowledgeQuiz } from "./rules";

const PAUSE = 1200;
const documentOf = (count, settings) => ({
  kind: "knowledge-quiz",
  questions: yesNoQuestions(count),
  ...settings,
});
const quiz = (count, settings, seed) =>
  new Table(knowledgeQuiz, documentOf(count, settings), { seed });

/** Y answers right, N wrong and - skips. Each answer's pause is waited out. */
function answer(table, pattern) {
  for (const letter of pattern) {
    const question = table.view.question.index;
    if (letter === "-") table.move({ type: "skip", question });
    else table.move({ type: "answer", question, option: letter === "Y" ? 0 : 1 }).wait(PAUSE);
  }
  return table;
}

describe("scoring", () => {
  test("right, minus wrong, plus whole seconds left, with pauses free", () => {
    const table = answer(quiz(10, { wrongPenalty: 50 }).wait(66_200), "YYYNN-YYYY");
    expect(table.result).toEqual({ score: 830, correct: 7, total: 10, timeMs: 66_200 });
  });

  test("the floor of 0 applies to the total, not step by step", () => {
    const table = answer(quiz(4, { wrongPenalty: 100 }), "NNY")
      .wait(90_000)
      .move({ type: "expire" });
    expect(table.result).toEqual({ score: 0, correct: 1, total: 4, timeMs: 90_000 });
  });

  test("the bonus needs its share of right answers", () => {
    expect(answer(quiz(4, { bonusNeedsPercent: 50 }), "YNNN").result.score).toBe(100);
    expect(answer(quiz(4, { bonusNeedsPercent: 50 }), "YYNN").result.score).toBe(1100);
  });

  test("a game that is closed early earns no bonus", () => {
    const table = answer(quiz(2), "Y");
    expect(
      knowledgeQuiz.grade(
        table.config,
        knowledgeQuiz.close(table.config, table.state, table.world()),
      ).score,
    ).toBe(100);
  });

  test("a mended key changes the grade, and a cancelled question is right for all who saw it", () => {
    const { config, state } = answer(
      quiz(3, { order: "fixed", skip: true, bonusPerSecond: 0 }),
      "N-Y",
    );
    const regraded = (id, correction) =>
      knowledgeQuiz.grade(knowledgeQuiz.answers.correct(config, id, correction), state).score;
    expect([
      regraded("q1", { correct: ["n"] }),
      regraded("q2", { cancelled: true }),
      regraded("q3", { correct: ["n"] }),
    ]).toEqual([200, 200, 0]);
  });
});

describe("the clock", () => {
  test("an answer within a second of the deadline counts, and buys no more time", () => {
    const table = answer(quiz(3).wait(91_000), "Y");
    expect([table.over, table.result.score, table.result.timeMs]).toEqual([true, 100, 90_000]);
  });

  test("a later answer is not counted", () => {
    const table = answer(quiz(3).wait(91_001), "Y");
    expect([table.view.timedOut, table.result.score]).toEqual([true, 0]);
  });

  test("an answer up to 250 ms before the feedback ends counts from its end", () => {
    const table = quiz(2).move({ type: "answer", question: 0, option: 0 });
    const second = { type: "answer", question: 1, option: 0 };
    expect(table.wait(949).tryMove(second).refused).toBe("too-early");
    expect(table.wait(1).move(second).result.timeMs).toBe(0);
  });

  test("time cannot be called up early", () => {
    expect(quiz(2).wait(89_999).tryMove({ type: "expire" }).refused).toBe("too-early");
  });

  test("the warning takes at most a third of the game", () => {
    expect(quiz(1, { totalSeconds: 30, warningSeconds: 20 }).view.warningMs).toBe(10_000);
  });
});

describe("questions", () => {
  test("a fixed order asks the first of those in play", () => {
    const [off, blank, lone, keyless, ...good] = yesNoQuestions(7);
    const questions = [
      { ...off, disabled: true },
      { ...blank, text: " " },
      { ...lone, options: [lone.options[0], { text: "" }] },
      { ...keyless, options: [{ text: "año" }, { text: "ano" }] },
      ...good,
    ];
    const table = quiz(0, { questions, order: "fixed", questionsPerGame: 2 });
    expect([
      table.view.total,
      table.view.question.text,
      answer(table, "Y").view.question.text,
    ]).toEqual([2, "Question 5?", "Question 6?"]);
    expect(knowledgeQuiz.problems(table.config).map(({ path }) => path)).toEqual([
      "questions.1",
      "questions.2",
      "questions.3",
    ]);
  });

  test("a random order asks each question once, and differs between players", () => {
    const orders = ["a", "b"].map(
      (seed) => answer(quiz(12, { questionsPerGame: 50 }, seed), "Y".repeat(12)).state.asked,
    );
    expect(orders.map((asked) => new Set(asked).size)).toEqual([12, 12]);
    expect(orders[0]).not.toEqual(orders[1]);
  });

  test("the right option is told only where it may be revealed", () => {
    expect(answer(quiz(2), "N").view.feedback).toMatchObject({ correct: false, rightOption: 0 });
    expect(answer(quiz(2, { revealCorrect: false }), "N").view.feedback).toEqual({
      correct: false,
    });
  });

  test("a penalty switches skipping on, and a skip has no feedback", () => {
    expect(quiz(2).tryMove({ type: "skip", question: 0 }).refused).toBe("illegal-move");
    expect(answer(quiz(3, { wrongPenalty: 10 }), "Y-").view.feedback).toBeUndefined();
  });
});

describe("the balance line", () => {
  const balance = (count, settings) =>
    balanceOf(knowledgeQuiz.config.parse(documentOf(count, settings)));

  test("its verdict rests on the unrounded seconds per question", () => {
    const verdicts = [
      [9, 90],
      [26, 255],
      [37, 150],
      [25, 100],
    ].map(([count, totalSeconds]) => balance(count, { totalSeconds }).verdict);
    expect(verdicts).toEqual(["speed", "mix", "mix", "count"]);
    expect(balance(0)).toBeUndefined();
  });

  test("blind tapping earns the bonus only as often as luck reaches the share", () => {
    expect(balance(2).blindScore).toBe(100 + 890);
    expect(balance(2, { bonusNeedsPercent: 100 }).blindScore).toBe(Math.round(100 + 890 / 4));
  });
});
