import { describe, expect, test } from "vitest";
import { yesNoQuestions } from "../testing/questions";
import { START, Table } from "../testing/table";
import { prediction } from "./rules";

const HOUR = 3_600_000;
const inHours = (hours) => new Date(START + hours * HOUR).toISOString();
const custom = (id, extra) => ({
  id,
  text: "Who wins?",
  options: ["home", "draw", "away"].map((option) => ({ id: option, text: option })),
  ...extra,
});
const match = (id, hours = 1, extra) =>
  custom(id, { event: { home: "Reds", away: "Blues", startsAt: inHours(hours) }, ...extra });
const parse = (questions) => prediction.config.parse({ kind: "prediction", questions });
const round = (questions, facts) => new Table(prediction, parse(questions), facts);
const predict = (question, option) => ({ type: "predict", question, option });

function correct(table, id, correction) {
  table.config = prediction.answers.correct(table.config, id, correction);
  return table;
}

describe("locks", () => {
  test("a pick can be changed until its event starts, and other questions stay open", () => {
    const table = round([match("early"), match("late", 2)]).move(predict("early", "home"));
    table.wait(HOUR - 1).move(predict("early", "away"));
    expect(table.wait(1).tryMove(predict("early", "draw"))).toMatchObject({
      refused: "illegal-move",
      reason: "locked",
    });
    expect(table.move(predict("late", "draw")).view.questions).toMatchObject([
      { status: "locked", pick: "away" },
      { status: "open", pick: "draw", locksAt: START + 2 * HOUR },
    ]);
  });

  test("the round's end locks what has no event, or a later one", () => {
    const table = round([custom("a"), match("b", 5)], { roundEndsAt: START + HOUR });
    expect(table.view.questions.map(({ locksAt }) => locksAt - START)).toEqual([HOUR, HOUR]);
    table.wait(HOUR);
    for (const id of "ab") expect(table.tryMove(predict(id, "home")).reason).toBe("locked");
  });

  test("resolving or cancelling locks at once", () => {
    const table = round([match("a"), match("b")]);
    correct(correct(table, "a", { correct: ["home"] }), "b", { cancelled: true });
    for (const id of "ab") expect(table.tryMove(predict(id, "home")).reason).toBe("locked");
  });

  test("a moved start moves the lock, but does not reopen a question that has locked", () => {
    const table = round([match("a"), match("b")]).wait(2 * HOUR);
    table.config = parse([match("a", 9), match("b", 9, { lockedAt: inHours(1) })]);
    expect(table.view.questions.map(({ status }) => status)).toEqual(["open", "locked"]);
  });

  test("an awarded or cancelled match locks and waits for staff, and a postponed one keeps its lock", () => {
    const flagged = ["awarded", "cancelled", "postponed"].map((flag) => match(flag, 1, { flag }));
    expect(round(flagged).view.questions.map(({ status }) => status)).toEqual([
      "locked",
      "locked",
      "open",
    ]);
  });

  test("a start is read with its offset, and refused without one", () => {
    const at = (startsAt) => [custom("a", { event: { home: "Reds", away: "Blues", startsAt } })];
    expect(round(at("2030-01-01T03:00:00+02:00")).view.questions[0].locksAt).toBe(START + HOUR);
    expect(() => parse(at("2030-01-01T03:00:00"))).toThrow(/offset/);
  });

  test("a question without an event needs the round to end", () => {
    const needs = (questions) => prediction.traits(parse(questions)).needsRoundEnd?.path;
    expect(needs([match("a"), custom("b")])).toBe("questions.1");
    expect(needs([match("a"), custom("b", { disabled: true })])).toBeUndefined();
  });
});

describe("scoring", () => {
  test("a result saved twice and then corrected replaces the points", () => {
    const table = round([match("a", 1, { points: 25 }), match("b")]).move(predict("a", "home"));
    const scores = [["home"], ["home"], ["away"], ["draw", "home"]].map(
      (options) => correct(table, "a", { correct: options }).result.score,
    );
    expect(scores).toEqual([25, 25, 0, 25]);
    expect(table.wait(HOUR).result).toEqual({ score: 25, correct: 1, total: 2, timeMs: 0 });
  });

  test("a cancelled question scores for nobody", () => {
    const table = correct(round([match("a")]).move(predict("a", "home")), "a", {
      correct: ["home"],
    });
    expect(correct(table, "a", { cancelled: true }).result).toMatchObject({ score: 0, total: 0 });
    expect(prediction.answers.given(table.config, table.state)[0].correct).toBeUndefined();
  });

  test("picks survive questions that are added and reordered", () => {
    const table = round([match("a"), match("b")]).move(predict("b", "home"));
    const b = match("b");
    table.config = parse([match("new"), { ...b, options: b.options.toReversed() }, match("a")]);
    correct(table.move(predict("new", "draw")), "b", { correct: ["home"] });
    expect(table.view.questions.map(({ pick, earned }) => [pick, earned])).toEqual([
      ["draw", undefined],
      ["home", 10],
      [undefined, undefined],
    ]);
  });

  test("an attempt stays open until the campaign closes it", () => {
    const table = correct(round([match("a")]).move(predict("a", "home")), "a", {
      correct: ["home"],
    });
    expect(table.over).toBe(false);
    table.state = prediction.close(table.config, table.state, table.world());
    expect([table.over, table.result.score]).toEqual([true, 10]);
  });
});

describe("the crowd", () => {
  const crowd = { a: { home: 3, away: 1 }, b: { draw: 4 } };

  test("before kick-off nothing shows another player's pick", () => {
    expect(round([match("a")], { crowd }).view).toEqual(round([match("a")]).view);
  });

  test("a locked question shows how it picked", () => {
    const table = round([match("a"), match("b", 2), match("constructor")], { crowd }).wait(HOUR);
    const none = [undefined, undefined, undefined];
    expect(table.view.questions.map(({ options }) => options.map(({ share }) => share))).toEqual([
      [75, 0, 25],
      none,
      none,
    ]);
  });
});

test("a pick must name a question in play and one of its options", () => {
  const table = round([match("a"), match("off", 1, { disabled: true })]);
  for (const move of [predict("a", "rain"), predict("off", "home"), predict("none", "home")])
    expect(table.tryMove(move).refused).toBe("illegal-move");
});

test("a quiz that becomes a prediction brings no right answers with it", () => {
  const blank = prediction.blank({ kind: "knowledge-quiz", questions: yesNoQuestions(1) });
  expect(new Table(prediction, blank).view.questions).toMatchObject([{ status: "open" }]);
});
