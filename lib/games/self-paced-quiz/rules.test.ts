import { describe, expect, test } from "vitest";
import { yesNoQuestions } from "../testing/questions";
import { Table } from "../testing/table";
import { selfPacedQuiz } from "./rules";

const MINUTE = 60_000;
const SUBMIT = { type: "submit" };
const quiz = (count, settings) =>
  new Table(selfPacedQuiz, {
    kind: "self-paced-quiz",
    questions: yesNoQuestions(count, { explanation: "Just so." }),
    ...settings,
  });

/** Y answers right, N wrong, and - leaves the question open. */
function answer(table, pattern) {
  for (const [question, letter] of [...pattern].entries())
    if (letter !== "-") table.move({ type: "answer", question, option: "YN".indexOf(letter) });
  return table;
}

describe("outside a contest", () => {
  test("it is solved when all are answered, and 5:00 of 15 minutes earns 100 but 5:01 earns 90", () => {
    expect(answer(quiz(3).wait(5 * MINUTE), "YNY").result).toEqual({
      score: 120,
      correct: 2,
      total: 3,
      timeMs: 5 * MINUTE,
      solved: true,
    });
    expect(answer(quiz(3).wait(5 * MINUTE + 1000), "YNY").result.score).toBe(110);
  });

  test("each answer is final and marked at once, with its explanation, in any order", () => {
    const table = answer(quiz(3), "-N");
    expect(table.view.questions.map(({ feedback }) => feedback)).toEqual([
      undefined,
      { correct: false, rightOption: 0, explanation: "Just so." },
      undefined,
    ]);
    expect(table.tryMove({ type: "answer", question: 1, option: 0 }).reason).toBe("answered");
  });

  test("the bonus needs its share of right answers", () => {
    const scores = ["YNNN", "YYNN"].map(
      (pattern) => answer(quiz(4, { bonusNeedsPercent: 50 }), pattern).result.score,
    );
    expect(scores).toEqual([10, 170]);
  });

  test("submitting early earns the points so far, and no bonus", () => {
    expect(answer(quiz(3), "YY").move(SUBMIT).result).toMatchObject({ score: 20, solved: false });
  });

  test("a pause hides the questions and stops the clock", () => {
    const table = quiz(1).move({ type: "pause" });
    expect(table.view.questions).toBeUndefined();
    expect(answer(table.wait(MINUTE).move({ type: "resume" }), "Y").result.timeMs).toBe(0);
  });
});

describe("in a contest", () => {
  const contest = (pattern) => answer(quiz(2, { contest: true }), pattern);

  test("answers can be changed until Submit, and nothing finishes by itself", () => {
    const table = answer(contest("NY"), "Y");
    expect([table.over, table.view.questions[0].chosen]).toEqual([false, 0]);
    expect(table.move(SUBMIT).result).toMatchObject({ score: 170, solved: true });
  });

  test("only a wholly right entry is solved", () => {
    expect(contest("YN").move(SUBMIT).result).toMatchObject({ score: 160, solved: false });
  });

  test("nothing is marked, even after Submit", () => {
    expect(JSON.stringify(contest("YN").move(SUBMIT).view)).not.toMatch(/correct|score|Just so/);
  });

  test("the archive shows every right answer with its explanation", () => {
    const table = contest("");
    table.config = selfPacedQuiz.archive.practice(table.config);
    table.state = selfPacedQuiz.archive.solved(table.config, table.world());
    const solved = { chosen: 0, feedback: { correct: true, explanation: "Just so." } };
    expect(table.view.questions).toMatchObject([solved, solved]);
  });
});

test("a mended key changes the grade, and a cancelled question is right even if left open", () => {
  const { config, state } = answer(quiz(3), "NY").move(SUBMIT);
  const regraded = (id, correction) => {
    const mended = selfPacedQuiz.answers.correct(config, id, correction);
    const right = selfPacedQuiz.answers.given(mended, state).filter(({ correct }) => correct);
    return [selfPacedQuiz.grade(mended, state).score, right.length];
  };
  expect([
    regraded("q1", { correct: ["n"] }),
    regraded("q2", { cancelled: true }),
    regraded("q3", { cancelled: true }),
  ]).toEqual([
    [20, 2],
    [10, 1],
    [20, 2],
  ]);
});

describe("a long quiz", () => {
  const shown = ({ view }) => [view.questions[0].index, view.questions.at(-1).index];

  test("is sent a page at a time, and any question can be opened or answered", () => {
    const table = answer(quiz(120), "YY");
    expect(shown(table)).toEqual([0, 17]);
    expect(shown(table.move({ type: "open", question: 54 }))).toEqual([54, 71]);
    expect(shown(table.move({ type: "answer", question: 119, option: 0 }))).toEqual([108, 119]);
    expect(table.view).toMatchObject({ total: 120, answered: 3, firstOpen: 2, score: 30 });
    expect(table.tryMove({ type: "open", question: 120 }).refused).toBe("illegal-move");
  });

  test("ends with every answer in view, to look back at", () => {
    const table = answer(quiz(120), "YN").move({ type: "answer", question: 119, option: 0 });
    const marked = table.move(SUBMIT).view.questions.filter(({ feedback }) => feedback);
    expect(marked.map(({ index }) => index)).toEqual([0, 1, 119]);
  });
});

test("a bonus that blind tapping earns is pointed out, and outside a contest it bars a prize", () => {
  const guessing = (settings) => selfPacedQuiz.traits(quiz(1, settings).config).rewardsGuessing;
  expect(guessing({})).toMatchObject({ path: "bonusNeedsPercent", warning: false });
  expect(guessing({ contest: true })).toMatchObject({ warning: true });
  for (const mended of [{ bonusNeedsPercent: 50 }, { targetMinutes: 0 }, { bonusPerMinute: 0 }])
    expect(guessing(mended)).toBeUndefined();
});

test("an answer must name a question and an option that exist", () => {
  expect(quiz(1).tryMove({ type: "answer", question: 1, option: 0 }).refused).toBe("illegal-move");
  expect(quiz(1).tryMove({ type: "answer", question: 0, option: 2 }).refused).toBe("illegal-move");
});

test("a setting that this kind lacks is refused", () => {
  expect(() => quiz(1, { revealPenalty: 1 })).toThrow(/revealPenalty/);
});
