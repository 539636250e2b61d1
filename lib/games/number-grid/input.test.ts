import { describe, expect, test } from "vitest";
import { commandFor } from "./commands";
import { cellAfter } from "./cursor";
import { markCandidates, toggleMark, writeDigit } from "./edits";
import { digitSigns } from "./signs";

const DIGITS = digitSigns(4);
const signsOf = (word) => [...word].map((name) => ({ name }));
const cellsOf = (text) => text.split(" ").map((cell) => cell.replace(".", ""));

describe("pencil marks", () => {
  const cells = cellsOf(". (12) . (1) . . (13) . . . . . 4 . . .");

  test("a digit rubs itself out of its row, column and box, and nowhere else", () => {
    expect(writeDigit(cells, 0, 1)).toEqual([
      [0, "1"],
      [1, "(2)"],
      [3, ""],
    ]);
  });

  test("a mark goes in, in order, and comes out again", () => {
    expect(toggleMark(cells, 6, 2)).toEqual([[6, "(123)"]]);
    expect(toggleMark(cells, 6, 3)).toEqual([[6, "(1)"]]);
  });

  test("candidates are what the digits on the grid allow", () => {
    const edit = new Map(markCandidates(cells));
    expect([edit.get(0), edit.get(1), edit.get(9), edit.has(12)]).toEqual([
      "(123)",
      "(1234)",
      "(123)",
      false,
    ]);
  });
});

describe("keys", () => {
  test.each([
    ["a digit", { key: "3", code: "Digit3" }, { digit: 3, shifted: undefined }],
    [
      "Shift and a digit",
      { key: "#", code: "Digit3", shiftKey: true },
      { digit: 3, shifted: true },
    ],
    ["a French digit", { key: "3", code: "Digit3", shiftKey: true }, { digit: 3, shifted: false }],
    ["an Arabic digit", { key: "٣", code: "Digit3" }, { digit: 3 }],
    ["Undo on an Arabic keyboard", { key: "ئ", code: "KeyZ", ctrlKey: true }, { type: "undo" }],
    ["Undo on a German keyboard", { key: "z", code: "KeyY", ctrlKey: true }, { type: "undo" }],
    ["Redo on a Mac", { key: "z", code: "KeyZ", metaKey: true, shiftKey: true }, { type: "redo" }],
  ])("%s is understood", (_, key, command) => {
    expect(commandFor(key, DIGITS, "en")).toMatchObject(command);
  });

  test("a digit beyond the grid, and the browser's shortcuts, are left alone", () => {
    expect(commandFor({ key: "5", code: "Digit5" }, DIGITS, "en")).toBeUndefined();
    expect(commandFor({ key: "1", code: "Digit1", ctrlKey: true }, DIGITS, "en")).toBeUndefined();
  });

  test("arrows wrap around, and follow a grid that runs from right to left", () => {
    expect(["ArrowLeft", "ArrowUp", "End"].map((key) => cellAfter(key, 0, DIGITS))).toEqual([
      3, 12, 3,
    ]);
    expect(cellAfter("ArrowLeft", 0, signsOf("كتاب"))).toBe(1);
  });
});
