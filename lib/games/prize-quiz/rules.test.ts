import { describe, expect, test } from "vitest";
import { yesNoQuestions } from "../testing/questions";
import { Table } from "../testing/table";
import { prizeQuiz } from "./rules";

const HOUR = 3_600_000;
const quiz = (questions, seed) => new Table(prizeQuiz, { kind: "prize-quiz", questions }, { seed });
const timeLeft = (table) => prizeQuiz.clock.deadline(table.config, table.state) - table.now;

/** Y answers right and N wrong, wherever those options were shuffled to. */
function answer(table, pattern) {
  for (const letter of pattern) {
    const { index, options } = table.view.question;
    const option = options.findIndex(({ text }) => text.startsWith(letter));
    table.move({ type: "answer", question: index, option });
  }
  return table;
}

describe("scoring", () => {
  test("the score is the count of right answers", () => {
    const table = answer(quiz(yesNoQuestions(5)).wait(1500), "YNYYN");
    expect(table.over).toBe(true);
    expect(table.result).toEqual({ score: 3, correct: 3, total: 5, timeMs: 1500 });
  });

  test("a right and a wrong answer lead to the same view, during the quiz and after it", () => {
    for (const [right, wrong] of [
      ["Y", "N"],
      ["YYY", "NNN"],
    ])
      expect(answer(quiz(yesNoQuestions(3)), right).view).toEqual(
        answer(quiz(yesNoQuestions(3)), wrong).view,
      );
  });

  test("a mended key changes the grade, and a cancelled question is right even if it timed out", () => {
    const table = answer(quiz(yesNoQuestions(2, { order: 1 })), "N");
    const { config, state } = table.wait(20_000).move({ type: "expire" });
    const regraded = (id, correction) =>
      prizeQuiz.grade(prizeQuiz.answers.correct(config, id, correction), state).correct;
    expect([
      table.result.correct,
      regraded("q1", { correct: ["n"] }),
      regraded("q2", { cancelled: true }),
    ]).toEqual([0, 1, 1]);
  });
});

describe("timers", () => {
  test("each question has its own", () => {
    const [first, second] = yesNoQuestions(2, { order: 1 });
    const table = quiz([{ ...first, seconds: 5 }, second]);
    expect([timeLeft(table), timeLeft(answer(table.wait(4000), "Y"))]).toEqual([5000, 20_000]);
  });

  test("a player who is back after an hour loses that question alone, and the next has its full time", () => {
    const table = answer(quiz(yesNoQuestions(5)), "Y")
      .wait(HOUR)
      .move({ type: "expire" });
    expect([table.view.question.index, timeLeft(table)]).toEqual([2, 20_000]);
    expect(answer(table, "YYY").result).toMatchObject({ correct: 4, timeMs: 20_000 });
  });

  test.each([1, 600, 1000])(
    "an answer %i ms into the grace counts, and costs the next question nothing",
    (late) => {
      const table = answer(quiz(yesNoQuestions(2)).wait(20_000 + late), "Y");
      expect(table.result).toMatchObject({ correct: 1, timeMs: 20_000 });
      expect(timeLeft(table)).toBe(20_000);
    },
  );

  test("a late answer is wrong, and is not taken for the next question", () => {
    const table = answer(quiz(yesNoQuestions(2)).wait(21_001), "Y");
    expect([table.view.question.index, table.view.timedOut, table.result.correct]).toEqual([
      1,
      true,
      0,
    ]);
  });
});

describe("questions", () => {
  function textsAsked(table) {
    const asked = [];
    for (; !table.over; answer(table, "Y")) asked.push(table.view.question.text);
    return asked;
  }

  test("those with an order come first, and the rest follow shuffled, once each", () => {
    const questions = yesNoQuestions(12);
    questions[3].order = 7;
    questions[9].order = 0;
    const [one, other] = ["a", "b"].map((seed) => textsAsked(quiz(questions, seed)));
    for (const asked of [one, other]) {
      expect(asked.slice(0, 2)).toEqual(["Question 10?", "Question 4?"]);
      expect([asked.length, new Set(asked).size]).toEqual([12, 12]);
    }
    expect(one).not.toEqual(other);
  });

  test("options are shuffled for each attempt", () => {
    const firsts = [..."abcdefgh"].map(
      (seed) => quiz(yesNoQuestions(1), seed).view.question.options[0].text,
    );
    expect(new Set(firsts)).toEqual(new Set(["Yes", "No"]));
  });

  test("only the question on screen can be answered, with one of its options", () => {
    const table = answer(quiz(yesNoQuestions(3)), "Y");
    for (const [question, option] of [
      [0, 0],
      [2, 0],
      [1, 2],
    ])
      expect(table.tryMove({ type: "answer", question, option }).refused).toBe("illegal-move");
  });

  test("the state does not grow with the pool", () => {
    const { state } = answer(quiz(yesNoQuestions(10_000)), "YNY");
    expect(JSON.stringify(state).length).toBeLessThan(150);
  });
});
