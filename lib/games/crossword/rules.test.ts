import { describe, expect, test } from "vitest";
import { gridOf } from "../letter-grid/example";
import { cellsOf, WAFFLE } from "../letter-grid/testing/grids";
import { Table } from "../testing/table";
import { refitted } from "./clues";
import { crossword } from "./rules";

const MINUTE = 60_000;
const BONUS = 150;
const CELLS = cellsOf(WAFFLE);

function documentOf(grid, extra = {}) {
  const clues = refitted([], { grid, ...extra }).map((clue) => ({ ...clue, text: "A clue" }));
  return { kind: "crossword", grid, clues, ...extra };
}
const puzzle = (extra, grid = WAFFLE, language = "en") =>
  new Table(crossword, documentOf(grid, extra), { language });
const enter = (cells) => ({ type: "enter", cells });
const letter = (row, col) => ({ type: "reveal", scope: "letter", row, col });
const word = (row, col, direction) => ({ type: "reveal", scope: "word", row, col, direction });
const problemsOf = (document) => crossword.problems(crossword.config.parse(document), "en");

describe("scoring", () => {
  test("a letter that completes no word costs the penalty and keeps the bonus", () => {
    const { result } = puzzle()
      .move(letter(0, 1))
      .wait(5 * MINUTE)
      .move(enter(CELLS));
    expect(result).toMatchObject({ score: 159, correct: 6, solved: false });
  });

  test("only a puzzle with nothing revealed is solved, and a right letter reveals nothing", () => {
    const table = puzzle().move(enter(CELLS.slice(0, 5)));
    table
      .move(letter(0, 0))
      .move(word(0, 2, "across"))
      .move(enter(CELLS));
    expect(table.result).toMatchObject({ score: 60 + BONUS, solved: true });
  });

  test("both words that a letter completes earn nothing, and the bonus stays", () => {
    expect(
      puzzle()
        .move(enter(CELLS.slice(1)))
        .move(letter(0, 0)).result.score,
    ).toBe(39 + BONUS);
  });

  test("a word stays spoiled when it is retyped", () => {
    const table = puzzle()
      .move(enter(CELLS.slice(0, 4)))
      .move(letter(0, 4));
    table.move(enter([{ row: 0, col: 1, value: "" }])).move(enter(CELLS));
    expect(table.result.correct).toBe(5);
  });

  test("a word reveal charges for wrong and empty cells, and ends the bonus", () => {
    const table = puzzle().move(enter([CELLS[0], { row: 0, col: 1, value: "X" }]));
    expect(table.move(word(0, 3, "across")).move(enter(CELLS)).result.score).toBe(50 - 4);
  });

  test("revealing all of a word letter by letter ends the bonus, at one penalty a cell", () => {
    const table = puzzle();
    for (const col of [0, 0, 1, 2, 3, 4]) table.move(letter(0, col));
    expect(table.move(enter(CELLS)).result.score).toBe(50 - 5);
  });

  test("revealing the grid shows it and ends the attempt with 0", () => {
    const table = puzzle()
      .move(enter(CELLS.slice(1)))
      .move({ type: "reveal", scope: "grid" });
    expect([table.over, table.result.score, table.view.entries[0]]).toEqual([true, 0, "S"]);
  });

  test("a submission earns its right words, and never less than 0", () => {
    const submitted = (table) => table.move({ type: "submit" }).result.score;
    expect(submitted(puzzle().move(enter(CELLS.slice(0, 7))))).toBe(10);
    expect(submitted(puzzle().move(letter(0, 0)))).toBe(0);
  });
});

describe("cells", () => {
  test("given and revealed cells are fixed, and the rest of the batch is kept", () => {
    const table = puzzle({ givens: [{ row: 0, col: 0 }] }).move(letter(0, 1));
    table.move(enter([0, 1, 2].map((col) => ({ row: 0, col, value: "x" }))));
    expect(table.view.entries.slice(0, 3)).toEqual(["S", "P", "X"]);
  });

  test("a block or a place outside the grid takes no move", () => {
    for (const [row, col] of [
      [1, 1],
      [0, 5],
      [5, 0],
    ])
      for (const move of [enter([{ row, col, value: "A" }]), letter(row, col)])
        expect(puzzle().tryMove(move).refused).toBe("illegal-move");
    expect(puzzle().tryMove(word(0, 1, "down")).refused).toBe("illegal-move");
  });

  test("a check flags wrong letters until they are changed", () => {
    const table = puzzle().move(enter([CELLS[0], { row: 0, col: 1, value: "X" }]));
    expect(table.view.flagged).toEqual([]);
    expect(table.move({ type: "check" }).view.flagged).toEqual([1]);
    expect(table.move(enter([{ row: 0, col: 1, value: "Y" }])).view.flagged).toEqual([]);
  });

  test.each([
    ["tr", ["İ", "L"], ["i", "l"], true],
    ["tr", ["I", "L"], ["i", "l"], false],
    ["es", ["Ñ", "U"], ["n\u0303", "u"], true],
    ["es", ["Ñ", "U"], ["n", "u"], false],
    ["de", ["A", "SS"], ["a", "ß"], true],
    ["en", ["heart", "Y"], ["HEART", "y"], true],
    ["en", ["HEART", "Y"], ["H", "Y"], false],
  ])("in %s, %j typed as %j is right: %s", (language, answer, typed, isRight) => {
    expect(puzzle({}, [answer], language).move(enter(cellsOf([typed]))).over).toBe(isRight);
  });
});

describe("the drawing", () => {
  test("bars part words, and circles and voids are shown", () => {
    const marks = {
      barsBefore: [{ row: 0, col: 2 }],
      circles: [{ row: 0, col: 0 }],
      voids: [{ row: 1, col: 1 }],
    };
    const { lines, squares } = puzzle(marks, gridOf("ATOF", "S##E")).view.plan;
    expect(lines.map(({ cells }) => cells)).toEqual([
      [0, 1],
      [2, 3],
      [0, 4],
      [3, 7],
    ]);
    expect([squares[0], squares[2], squares[5], squares[6]]).toEqual([
      { label: "1", circle: true },
      { label: "2", barBefore: true },
      { gap: "void" },
      { gap: "block" },
    ]);
  });

  test("a Hebrew grid runs from right to left on an English page", () => {
    expect(puzzle({}, gridOf("שלום")).view.plan.dir).toBe("rtl");
  });

  test("the archive shows the solution of a contest", () => {
    const table = puzzle({ contest: true });
    const practice = crossword.archive.practice(table.config);
    const solved = crossword.archive.solved(practice, table.world());
    expect(crossword.view(practice, solved, table.world()).entries.join("")).toBe(
      CELLS.map(({ value }) => value).join(""),
    );
  });
});

describe("problems", () => {
  const { clues } = documentOf(WAFFLE);

  test.each([
    [{ clues: clues.slice(1) }, "clues", /SPORT.*no clue/],
    [{ clues: clues.with(0, { ...clues[0], text: " " }) }, "clues.0", /needs a clue/],
    [{ clues: clues.with(0, { ...clues[0], length: 4 }) }, "clues.0", /its word has 5/],
    [{ clues: [...clues, { ...clues[0], row: 1 }] }, "clues.6", /has no word/],
    [{ clues: [...clues, clues[0]] }, "clues.6", /second clue/],
    [{ grid: WAFFLE.with(0, ["S", "", "O", "R", "T"]) }, "grid", /row 1, column 2 is empty/],
    [{ grid: [...WAFFLE, ["#"]] }, "grid", /rows differ/],
    [{ grid: [...WAFFLE, [..."#####"], [..."#A###"]] }, "grid", /no word/],
    [{ unplaced: ["Quiz"] }, "unplaced", /"Quiz" could not be placed/],
  ])("case %# is named at its place", (change, path, message) => {
    expect(problemsOf({ ...documentOf(WAFFLE), ...change })).toMatchObject([
      { path, message: expect.stringMatching(message) },
    ]);
  });

  test("a changed grid keeps every written clue", () => {
    const grid = WAFFLE.with(0, [..."#PORT"]);
    const written = refitted(clues, { grid }).filter(({ text }) => text);
    expect(written).toHaveLength(6);
    expect(refitted(refitted(clues, { grid }), { grid: WAFFLE })).toEqual(clues);
  });
});
