import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { gridOf } from "../letter-grid/example";
import { cellsOf, WAFFLE } from "../letter-grid/testing/grids";
import { codewordSolutions, isOnePiece, wordsIn } from "../letter-grid/testing/judge";
import { Table } from "../testing/table";
import { EVERYDAY, FAMILIAR } from "../words/word-lists";
import { generator } from "./generate";
import { codeword } from "./rules";
import { SIZES } from "./sizes";

const DICTIONARY = [...EVERYDAY, ...FAMILIAR]
  .flat()
  .filter((word) => /^[a-z]+$/.test(word))
  .map((word) => word.toUpperCase());

const puzzle = (extra, seed) =>
  new Table(codeword, { kind: "codeword", grid: WAFFLE, givens: [], ...extra }, { seed });
const problemsOf = (extra, language = "en") => codeword.problems(puzzle(extra).config, language);
const shown = ({ view }) => view.homes.map((home) => view.entries[home] || ".").join("");

test("typing in one cell fills all with its number", () => {
  const table = puzzle().move({ type: "enter", cells: [{ row: 4, col: 1, value: "x" }] });
  expect(shown(table)).toBe(WAFFLE.flat().join("").replace(/[^A]/g, ".").replaceAll("A", "X"));
});

test("a given letter is given wherever it stands", () => {
  expect(shown(puzzle({ givens: [{ row: 4, col: 0 }] })).replaceAll(".", "")).toBe("TTTTT");
});

test("a revealed letter costs the penalty in each cell that it fills", () => {
  const table = puzzle().move({ type: "reveal", scope: "letter", row: 0, col: 3 });
  expect(table.move({ type: "enter", cells: cellsOf(WAFFLE) }).result.score).toBe(60 - 3 + 150);
});

test("each attempt has its own numbers", () => {
  expect(puzzle({}, "one").view.code).not.toEqual(puzzle({}, "two").view.code);
});

test("a code that spells other words too is named, and is mended when no letters are chosen", () => {
  const grid = gridOf("PLANET", "#A####", "#T####", "#E####");
  expect(problemsOf({ grid })[0].message).toMatch(/more than one solution/);
  expect(problemsOf({ grid, givens: undefined })).toEqual([]);
});

test("in a language with no dictionary, staff are told that one solution is unproven", () => {
  expect(problemsOf({ givens: undefined }, "tr")).toMatchObject([{ warning: true }]);
  expect(generator.generate({ language: "tr" }, seededRandom("")).impossible).toMatch(/English/);
});

test("a grid from the dictionary is symmetrical, all real words, and has one solution", () => {
  fc.assert(
    fc.property(fc.string(), fc.constantFrom(...SIZES), (seed, size) => {
      const game = generator.generate({ language: "en", size }, seededRandom(seed));
      const blocks = game.grid.flat().map((cell) => cell === "#");
      expect([game.grid.length, blocks]).toEqual([size, blocks.toReversed()]);
      expect(wordsIn(game.grid).filter((word) => !DICTIONARY.includes(word))).toEqual([]);
      expect([isOnePiece(game.grid), codewordSolutions(game, DICTIONARY)]).toEqual([true, 1]);
      expect(problemsOf(game)).toEqual([]);
    }),
    { numRuns: 8 },
  );
});

test("a grid from a few short words is given enough letters for one solution", () => {
  const words = ["cat", "tab", "bun", "nod", "dim"].map((word) => ({ word }));
  const game = generator.generate({ language: "en", words }, seededRandom(""));
  expect(codewordSolutions(game, DICTIONARY)).toBe(1);
  expect(
    codewordSolutions({ ...game, givens: game.givens.slice(0, 3) }, DICTIONARY),
  ).toBeGreaterThan(1);
});

test("words that no given letters could pin down are refused", () => {
  const words = [{ word: "cat" }, { word: "top" }];
  const { impossible } = generator.generate({ language: "en", words }, seededRandom(""));
  expect(impossible).toMatch(/several solutions/);
});
