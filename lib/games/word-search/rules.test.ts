import { describe, expect, test } from "vitest";
import { Table } from "../testing/table";
import { lineTowards } from "./lines";
import { wordSearch } from "./rules";

const gridOf = (...rows) => rows.map((row) => [...row]);
const GRID = gridOf("LEVELS", "XZOJQT", "QJZAXO", "NOONKP");
const BONUS = 140;
const search = (words, settings, language = "en") =>
  new Table(wordSearch, { kind: "word-search", grid: GRID, words, ...settings }, { language }).wait(
    1000,
  );
const select = (from, to) => ({ type: "select", from, to });
const [LEVEL, NOON, OAK] = [select([0, 0], [0, 4]), select([3, 0], [3, 3]), select([1, 2], [3, 4])];
const reversed = ({ from, to }) => select(to, from);
const problemsOf = (settings) => wordSearch.problems(search([], settings).config, "en");

describe("finding words", () => {
  test("either end may come first, and the last word ends the game", () => {
    const table = search(["LEVEL", "OAK"]).move(LEVEL).move(reversed(OAK));
    expect(table.result).toEqual({
      score: 20 + BONUS,
      correct: 2,
      total: 2,
      solved: true,
      timeMs: 1000,
    });
  });

  test("a palindrome is found from either end, once", () => {
    const table = search(["LEVEL", "NOON", "OAK"]);
    for (const move of [LEVEL, reversed(LEVEL), reversed(NOON), NOON]) table.move(move);
    expect([table.result.score, table.view.lines.length]).toEqual([20, 2]);
  });

  test("a selection that spells nothing is legal and earns nothing", () => {
    const table = search(["OAK"])
      .move(select([1, 0], [1, 3]))
      .move(select([0, 0], [1, 2]))
      .move(select([0, 0], [0, 0]));
    expect([table.result.score, table.view.lines]).toEqual([0, []]);
  });

  test("a selection outside the grid is refused", () => {
    expect(search(["OAK"]).tryMove(select([0, 0], [0, 6])).refused).toBe("illegal-move");
  });

  test("any place that spells a word counts, also inside another word", () => {
    const grid = gridOf("PORTXXX", "AIRPORT");
    const table = search(["AIRPORT", "PORT"], { grid })
      .move(select([1, 3], [1, 6]))
      .move(select([0, 0], [0, 3]));
    expect(table.view.lines).toEqual([{ from: [1, 3], to: [1, 6], word: 1 }]);
  });

  test("a line that spells two words finds both", () => {
    expect(search(["STOP", "POTS"]).move(select([0, 5], [3, 5])).result.solved).toBe(true);
  });

  test.each([
    ["en", "Ice-cream van", "ICECREAMVAN"],
    ["de", "Straße", "STRASSE"],
    ["tr", "ışık iç", "IŞIKİÇ"],
    ["es", "an\u0303o", "AÑO"],
    ["ar", "شمس", "شمس"],
  ])("in %s, %s is listed as written and lies in the grid as %s", (language, word, letters) => {
    const table = search([word], { grid: gridOf(letters) }, language);
    expect(table.view.words).toEqual([word]);
    expect(table.move(select([0, 0], [0, letters.length - 1])).result.solved).toBe(true);
  });
});

describe("help", () => {
  test("a hint marks a first letter until the word is found, and is free", () => {
    const table = search(["OAK", "NOON"]).move({ type: "hint" });
    expect(table.view.hints).toEqual([{ word: 0, at: [1, 2] }]);
    expect(table.move(OAK).view.hints).toEqual([]);
    expect(table.move(NOON).result).toMatchObject({ score: 20 + BONUS, solved: true });
  });

  test("a revealed word earns nothing, even if selected, and ends the bonus", () => {
    const table = search(["OAK", "NOON"]).move({ type: "reveal" }).move(OAK).move(NOON);
    expect([table.over, table.result.score, table.result.solved]).toEqual([true, 10, false]);
  });

  test("revealing STOP does not let the same line earn it through POTS", () => {
    const table = search(["STOP", "POTS"])
      .move({ type: "reveal" })
      .move(select([0, 5], [3, 5]));
    expect(table.result.score).toBe(10);
  });
});

describe("contest", () => {
  const contest = () => search(["OAK", "NOON"], { contest: true });

  test("right and wrong lines look alike, and only Submit ends it", () => {
    const table = contest().move(OAK).move(LEVEL);
    expect(table.view.lines).toEqual([OAK, LEVEL].map(({ from, to }) => ({ from, to })));
    table.move({ ...reversed(LEVEL), type: "unselect" }).move(NOON);
    expect(table.over).toBe(false);
    expect(table.move({ type: "submit" }).result).toMatchObject({
      score: 20 + BONUS,
      solved: true,
    });
  });

  test("an entry holds no more lines than there are words", () => {
    expect(contest().move(OAK).move(reversed(OAK)).move(LEVEL).tryMove(NOON).reason).toBe("full");
  });

  test("there is no help", () => {
    for (const type of ["hint", "reveal"])
      expect(contest().tryMove({ type }).reason).toBe("contest");
  });
});

test("the archive shows every word", () => {
  const table = search(["OAK", "NOON"]);
  table.state = wordSearch.archive.solved(table.config, table.world());
  expect(table.view.lines.map(({ word }) => word)).toEqual([0, 1]);
});

test.each([
  [{ words: ["OAK", "Lighthouse"] }, /^Too long for the grid: "Lighthouse"/],
  [{ words: ["ELM", "OAK", "ASH"] }, /^Not in the grid: "ELM" and "ASH"/],
  [{ words: ["X"] }, /^Too short to hide: "X"/],
  [{ words: ["POTS"], directions: ["down"] }, /not allowed: "POTS"/],
  [{ words: ["OAK"], unplaced: ["Lighthouse"] }, /^Too long for the grid: "Lighthouse"/],
  [{ words: [] }, /at least one word/],
  [{ grid: [] }, /no grid yet/],
  [{ grid: gridOf("AB", "C") }, /row 2/],
  [{ grid: [["A", "ß"]] }, /row 1, column 2/],
])("the launch check names what is wrong with %j", (settings, message) => {
  expect(problemsOf(settings)).toMatchObject([{ message: expect.stringMatching(message) }]);
});

test("a wandering drag snaps to the nearest straight line inside the grid", () => {
  expect(lineTowards([0, 0], [0.8, 3.9], GRID).to).toEqual([0, 4]);
  expect(lineTowards([0, 0], [1.6, 2.3], GRID).to).toEqual([2, 2]);
  expect(lineTowards([1, 1], [9, 9], GRID).to).toEqual([3, 3]);
  expect(lineTowards([1, 1], [1.3, 0.7], GRID).to).toEqual([1, 1]);
});
