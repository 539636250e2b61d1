import { chunk } from "es-toolkit";
import { writeXlsx } from "hucre";
import { expect, test } from "vitest";
import { fuzz, mangled, readerOf } from "../puzzles/testing/reading";
import { example } from "../sudoku/example";
import { sudoku } from "../sudoku/rules";
import { readGrid, writeGrid } from "./logic/grid";
import { solve } from "./logic/solve";
import { read as reader } from "./read";
import { digitFor } from "./signs";
import { passagesIn } from "./written";

const read = readerOf(reader);
const givensIn = async (file) => (await read(file)).items.map(({ givens }) => givens);

const NINE = example.game.givens;
const FOUR = ".13.3.1..3.1.42.";
const EMPTY_TOP = "....3.122143.321";
const solutionOf = (givens) => writeGrid(solve(readGrid(givens)).solution);
const rowsOf = (givens) => chunk([...givens], Math.sqrt(givens.length));
const drawn = (givens, between = "") =>
  rowsOf(givens)
    .map((row) => row.join(between))
    .join("\n");
const boxed = (ruling, between = "|") =>
  chunk(rowsOf(NINE), 3)
    .map((band) =>
      band
        .map((row) =>
          chunk(row, 3)
            .map((box) => box.join(" "))
            .join(between),
        )
        .join("\n"),
    )
    .join(`\n${ruling}\n`);
const ipuz = (changes) =>
  JSON.stringify({
    kind: ["http://ipuz.org/sudoku#1"],
    puzzle: chunk(readGrid(NINE), 9),
    solution: rowsOf(solutionOf(NINE)),
    ...changes,
  });

const SPELLINGS = {
  "one line": NINE,
  "zeros and a comment": `${NINE.replaceAll(".", "0")} # 3 stars`,
  "a word processor": NINE.replaceAll("...", "…"),
  "a data frame": drawn(NINE, ",").replaceAll(".", "").replace(/\d/g, "$&.0"),
  dashes: NINE.replaceAll(".", "-"),
  "a header, an ID and the solution": `puzzle,solution\n1000000000000001,${NINE},${solutionOf(NINE)}`,
  "rows under a caption": `#A Ada\n[Puzzle]\n${drawn(NINE)}`,
  "a numbered grid": `Grid 01\r\n${drawn(NINE.replaceAll(".", "0"))}\r\n`,
  "ruled boxes": `*-----------*\n${boxed("------+-------+------")}\n*-----------*`,
  "nine dashes between bands": boxed("---------", "!"),
  "blank lines between bands": boxed("", "  "),
  "cells of a spreadsheet": drawn(NINE, "\t").replaceAll(".", ""),
  "a CSV with spare columns": `${drawn(NINE, ";").replaceAll(".", "").replaceAll("\n", ";;\n")};;`,
  "a list of lists": JSON.stringify(chunk(readGrid(NINE), 9)),
  ipuz: ipuz(),
};

test.each(Object.entries(SPELLINGS))("a sudoku is read from %s", async (_, text) => {
  expect(await read(text)).toEqual({ items: [{ kind: "sudoku", givens: NINE }], skipped: [] });
});

test("an empty first row counts, however it is written", async () => {
  const rows = rowsOf(EMPTY_TOP).map((row) => row.map((cell) => Number(cell) || null));
  for (const file of [
    drawn(EMPTY_TOP, ",").replaceAll(".", ""),
    `${drawn(EMPTY_TOP, ",").replaceAll(".", "").replaceAll("\n", ",\n")},`,
    drawn(EMPTY_TOP).replaceAll(".", "-"),
    await writeXlsx({ sheets: [{ name: "Monday", rows }] }),
  ])
    expect(await givensIn(file)).toEqual([EMPTY_TOP]);
});

test("grids of any size follow one another, and duplicates stay", async () => {
  const text = [drawn(NINE), drawn(NINE), FOUR, drawn(FOUR), drawn(NINE)].join("\n");
  expect(await givensIn(text)).toEqual([NINE, NINE, FOUR, FOUR, NINE]);
});

test("a faulty puzzle is named, and does not spoil the next", async () => {
  const { items, skipped } = await read(
    [
      ...["1...............", "11..............", "5...............", FOUR.slice(1)],
      `${FOUR} ${solutionOf(EMPTY_TOP)}`,
      drawn(NINE).slice(10),
      "",
      drawn(NINE),
      "[State]",
      drawn(solutionOf(NINE).slice(0, 9) + NINE.slice(9)),
      "I001\nE4502",
    ].join("\n"),
  );
  expect(items).toEqual([{ kind: "sudoku", givens: NINE }]);
  expect(skipped.map(({ where, why }) => `${where}: ${why}`)).toEqual(
    [
      /^Line 1: .*several solutions/,
      /^Line 2: .*no solution/,
      /^Line 3: .*digits up to 4/,
      /^Line 4: .*this has 15/,
      /^Line 5: .*not its solution/,
      /^Lines 6–13: .*this has 8/,
      /^Line 24: .*not part of a grid/,
      /^Lines 25–33: .*puzzle above/,
      /^Lines 34–35: .*not part of a grid/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test.each([
  ["holds no sudoku", "Dear editor"],
  ["this has 80", NINE.slice(1)],
  ['kind is "sudoku/killersudoku"', ipuz({ kind: ["http://ipuz.org/sudoku/killersudoku#1"] })],
  ["cages or boxes", ipuz({ zones: [{}] })],
  ["4 × 4, 6 × 6 or 9 × 9", ipuz({ puzzle: [[1]] })],
  ["is not one of this sudoku's 9 signs", ipuz({ charset: "ABCDEFGHI" })],
])("a refusal says: %s", async (cause, text) => {
  await expect(read(text)).rejects.toThrow(cause);
});

test("a grid that is pasted into a wordoku may be in its letters", () => {
  const signs = [..."STAX"].map((name) => ({ name }));
  expect(passagesIn(".sa.a.s..a.s.xt.", (letter) => digitFor(letter, signs, "en"))).toMatchObject([
    { givens: FOUR },
  ]);
});

test("a mangled file is refused, or gives sudokus that can be published", () =>
  fuzz(read, mangled([...Object.values(SPELLINGS), `${FOUR}\n${drawn(FOUR)}`]), (item) =>
    expect(sudoku.problems(sudoku.config.parse(item), "en")).toEqual([]),
  ));
