import { describe, expect, test } from "vitest";
import { rightEntries } from "../number-grid/testing/trial";
import { Table } from "../testing/table";
import { sudoku } from "./rules";

const GIVENS = "..34.4.22..34.2.";
const RIGHT = rightEntries(GIVENS);
const WRONG = { row: 0, col: 0, value: "2" };

const play = (settings) => new Table(sudoku, { kind: "sudoku", givens: GIVENS, ...settings });
const enter = (...cells) => ({ type: "enter", cells });
const problemsOf = (givens) =>
  sudoku.problems(sudoku.config.parse({ kind: "sudoku", givens }), "en");

describe("scoring", () => {
  test.each([
    [300_000, 180],
    [301_000, 170],
  ])("solved after %i ms, the cells and the unused whole minutes earn %i", (timeMs, score) => {
    const table = play()
      .wait(timeMs)
      .move(enter(...RIGHT));
    expect(table.over).toBe(true);
    expect(table.result).toEqual({ score, correct: 8, total: 8, timeMs, solved: true });
  });

  test("a submission earns its right cells, and shows the wrong ones", () => {
    const table = play()
      .move(enter(WRONG, ...RIGHT.slice(1, 4)))
      .move({ type: "submit" });
    expect(table.result).toMatchObject({ score: 30, correct: 3, solved: false });
    expect(table.view.wrong).toEqual([0]);
  });

  test("a full grid with a mistake goes on", () => {
    expect(play().move(enter(...RIGHT, WRONG)).over).toBe(false);
  });

  test("pencil marks earn nothing, even a single right one", () => {
    const marks = RIGHT.map((cell) => ({ ...cell, value: `(${cell.value})` }));
    expect(
      play()
        .move(enter(...marks))
        .move({ type: "submit" }).result.score,
    ).toBe(0);
  });

  test("hints and checks are free", () => {
    const table = play()
      .move({ type: "hint" })
      .move({ type: "check" })
      .move(enter(...RIGHT));
    expect(table.result).toMatchObject({ score: 230, solved: true });
  });

  test("revealing the grid shows the solution and ends the attempt with 0", () => {
    const table = play()
      .move(enter(...RIGHT.slice(1)))
      .move({ type: "reveal", scope: "grid" });
    expect([table.over, table.view.cells[0]]).toEqual([true, "1"]);
    expect(table.result).toMatchObject({ score: 0, correct: 0, solved: false });
  });
});

describe("entering", () => {
  test("pencil marks are kept, in order", () => {
    expect(play().move(enter({ ...WRONG, value: "(3113)" })).view.cells[0]).toBe("(13)");
  });

  test.each([
    { row: 0, col: 4, value: "1" },
    { row: 4, col: 0, value: "1" },
    { row: 0, col: 2, value: "1" },
    { row: 0, col: 2, value: "" },
    ...["5", "0", "12", "a", " ", "()", "(15)"].map((value) => ({ row: 0, col: 1, value })),
  ])("%o is refused, and its batch with it", (cell) => {
    const table = play();
    expect(table.tryMove(enter(RIGHT[0], cell))?.refused).toBe("illegal-move");
    expect(table.view.cells.join("")).toBe("");
  });

  test("a client may send the givens back with its answers", () => {
    expect(play().move(enter({ row: 0, col: 2, value: "3" }, ...RIGHT)).result.solved).toBe(true);
  });
});

describe("help", () => {
  test("until the player asks, a view does not tell a right digit from a wrong one", () => {
    const [right, wrong] = [RIGHT[0], WRONG].map((cell) => play().move(enter(cell)).view);
    expect({ ...right, cells: wrong.cells }).toEqual(wrong);
  });

  test("a check marks wrong digits until they change", () => {
    const table = play().move(enter(WRONG, RIGHT[1])).move({ type: "check" });
    expect(table.move(enter(RIGHT[2])).view.wrong).toEqual([0]);
    expect(table.move(enter({ ...WRONG, value: "3" })).view.wrong).toEqual([]);
  });

  test("a hint names a cell and the reasoning, and fills nothing", () => {
    const { hint, cells } = play().move({ type: "hint" }).view;
    expect(hint).toMatchObject({ cell: 0, reasons: [{ technique: "nakedSingle" }] });
    expect(cells.join("")).toBe("");
  });

  test("a hint points to a mistake first", () => {
    const table = play()
      .move(enter({ row: 3, col: 3, value: "4" }))
      .move({ type: "hint" });
    expect(table.view.hint).toMatchObject({ cell: 15, reasons: [{ technique: "mistake" }] });
  });

  test("a hint outlasts pencil marks, but not a digit", () => {
    const table = play().move({ type: "hint" });
    expect(table.move(enter({ ...WRONG, value: "(1)" })).view.hint).toBeDefined();
    expect(table.move(enter(RIGHT[0])).view.hint).toBeUndefined();
  });

  test("the archive shows the solution", () => {
    const table = play();
    table.state = sudoku.archive.solved(table.config, table.world());
    expect(table.view.cells.join("")).toBe(RIGHT.map(({ value }) => value).join(""));
  });
});

describe("the document", () => {
  test.each([
    { contest: true },
    { revealPenalty: 1 },
    { givens: "123" },
    { givens: "5".padEnd(16, ".") },
  ])("%o is refused", (settings) => {
    expect(sudoku.config.safeParse({ kind: "sudoku", ...settings }).success).toBe(false);
  });

  test.each([
    ["................", "is empty"],
    [".1.1............", "no solution: the given at row 1, column 2 is repeated"],
    ["12....3.........", "no solution. Check"],
    [
      "..343412..434321",
      "several solutions. Add a given where they differ, such as at row 1, column 1",
    ],
    ["1234341221434321", "Every cell is given"],
  ])("%s can be saved, and its fault is named", (givens, fault) => {
    expect(problemsOf(givens)).toEqual([
      { path: "givens", message: expect.stringContaining(fault) },
    ]);
  });

  test("a draft without a solution can be previewed, but gives no hint", () => {
    const table = play({ givens: ".".repeat(16) }).move(enter(WRONG));
    expect(table.tryMove({ type: "hint" })?.refused).toBe("illegal-move");
  });

  test("switching from a sister kind keeps the givens", () => {
    expect(sudoku.blank({ kind: "wordoku", givens: GIVENS })).toEqual({
      kind: "sudoku",
      givens: GIVENS,
    });
    expect(sudoku.blank({ kind: "crossword", givens: [] })).toEqual({ kind: "sudoku" });
  });
});
