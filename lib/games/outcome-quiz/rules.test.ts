import { describe, expect, test } from "vitest";
import { knowledgeQuiz } from "../knowledge-quiz/rules";
import { yesNoQuestions } from "../testing/questions";
import { Table } from "../testing/table";
import { outcomeQuiz } from "./rules";

const DRINKS = ["tea", "coffee", "cocoa"].map((id) => ({ id, title: id }));
const asks = (yes, no) => ({
  text: "Well?",
  options: [
    { text: "Yes", ...yes },
    { text: "No", ...no },
  ],
});
const parse = (settings) =>
  outcomeQuiz.config.parse({ kind: "outcome-quiz", order: "fixed", outcomes: DRINKS, ...settings });
const problemsOf = (settings) => outcomeQuiz.problems(parse(settings), "en");

/** Y and N choose those options and - skips. Time runs out on whatever is left. */
function played(settings, pattern) {
  const table = new Table(outcomeQuiz, parse(settings));
  for (const [question, letter] of [...pattern].entries()) {
    const option = "YN".indexOf(letter);
    table.move(option < 0 ? { type: "skip", question } : { type: "answer", question, option });
    table.wait(350);
  }
  return table.over ? table : table.wait(90_000).move({ type: "expire" });
}

const outcomesOf = (settings, ...patterns) =>
  patterns.map((pattern) => played(settings, pattern).result.outcome);

describe("points", () => {
  const questions = [
    asks({ points: { cocoa: 2 } }, { points: { tea: 1 } }),
    asks({ points: { coffee: 2 } }, { points: { tea: 1 } }),
  ];

  test("the most points win, and a tie goes to the outcome listed first", () => {
    expect(outcomesOf({ questions }, "YN", "NN", "YY")).toEqual(["cocoa", "tea", "coffee"]);
  });

  test("when time runs out the answers so far decide, and with none there is no outcome", () => {
    expect(outcomesOf({ questions, skip: true }, "Y", "", "--")).toEqual([
      "cocoa",
      undefined,
      undefined,
    ]);
  });

  test("the finished view holds that outcome's card", () => {
    const outcomes = [
      { id: "constructor", title: "Builder" },
      { ...DRINKS[2], text: "Cosy." },
    ];
    expect(played({ questions, outcomes }, "YN").view.outcome).toEqual({
      title: "cocoa",
      text: "Cosy.",
    });
  });

  test("an outcome that gets points but can never lead is warned of", () => {
    const trailing = asks({ points: { tea: 2, cocoa: 1 } }, { points: { coffee: 1, cocoa: 1 } });
    expect(problemsOf({ questions: [trailing] })).toMatchObject([
      { path: "outcomes.2", warning: true },
    ]);
  });

  test("an outcome is in reach if some draw of the questions leads to it", () => {
    expect(problemsOf({ questions, questionsPerGame: 1, order: "random" })).toEqual([]);
    expect(problemsOf({ questions, questionsPerGame: 1 })).toMatchObject([{ path: "outcomes.1" }]);
  });

  test("in a pool too large to search, an outcome that no option favours is still warned of", () => {
    const many = Array(2000).fill(questions[0]);
    expect(problemsOf({ questions: many })).toMatchObject([{ path: "outcomes.1" }]);
  });

  test("a mistyped outcome is pointed out", () => {
    const typo = asks({ points: { cofee: 1 } }, {});
    expect(problemsOf({ questions: [...questions, typo] })[0].message).toMatch(/"cofee"/);
  });
});

describe("range", () => {
  const banded = (...bands) => ({
    rule: "range",
    questions: Array(3).fill(asks({ value: 3 }, { value: 1 })),
    outcomes: bands.map(([min, max], index) => ({ ...DRINKS[index], min, max })),
  });
  const sound = banded([8, 9], [3, 4], [5, 7]);

  test("the sum falls into a band, which includes both its ends", () => {
    expect(problemsOf(sound)).toEqual([]);
    expect(outcomesOf(sound, "NNN", "YNN", "YYN", "YYY").join()).toBe("coffee,cocoa,cocoa,tea");
  });

  test("a game cut short below every band gets the nearest", () => {
    expect(outcomesOf(sound, "N")).toEqual(["coffee"]);
  });

  test.each([
    [/totals from 5 to 6/, [3, 4], [7, 9]],
    [/a total of 3/, [4, 5], [6, 9]],
    [/a total of 9/, [undefined, 5], [6, 8]],
    [/overlap/, [3, 5], [5, 9]],
    [/overlap/, [], []],
    [/ends before it starts/, [5, 3], [6, 9]],
  ])("the check refuses %s", (message, ...bands) => {
    expect(problemsOf(banded(...bands))).toEqual([
      { path: expect.stringMatching(/^outcomes/), message: expect.stringMatching(message) },
    ]);
  });

  test("a band that no sum lands in is warned of", () => {
    expect(problemsOf(banded([3, 3], [4, 4], [5]))).toMatchObject([
      { path: "outcomes.1", warning: true },
    ]);
  });
});

describe("elimination", () => {
  const quiz = {
    rule: "eliminate",
    order: "random",
    questionsPerGame: 1,
    questions: [
      asks({ fits: ["cocoa"] }, { fits: ["tea", "coffee"] }),
      asks({ fits: ["tea"] }, { fits: ["coffee", "cocoa"] }),
    ],
  };

  test("what an answer does not fit drops out, unless that would be all", () => {
    expect(outcomesOf(quiz, "NN", "NY", "YY", "N").join()).toBe("coffee,tea,cocoa,tea");
  });

  test("every question is asked, in list order", () => {
    expect(played(quiz, "YY").state.asked).toEqual([0, 1]);
  });
});

test("a switch from the knowledge quiz and back keeps the questions and their right answers", () => {
  const knowledge = knowledgeQuiz.config.parse({
    kind: "knowledge-quiz",
    totalSeconds: 45,
    questions: yesNoQuestions(3, { explanation: "Just so." }),
  });
  const outcome = outcomeQuiz.config.parse(outcomeQuiz.blank(knowledge));
  outcome.questions[0].options[0].points = { tea: 1 };
  const back = knowledgeQuiz.config.parse(knowledgeQuiz.blank(outcome));
  expect([outcome.totalSeconds, back.questions]).toEqual([45, knowledge.questions]);
});

test("a race keeps its settings when it changes between a knowledge and an outcome quiz", () => {
  const first = knowledgeQuiz.config.parse({ kind: "knowledge-quiz", totalSeconds: 45 });
  const second = outcomeQuiz.config.parse(outcomeQuiz.blank(first));
  expect(knowledgeQuiz.config.parse(knowledgeQuiz.blank(second)).totalSeconds).toBe(45);
});
