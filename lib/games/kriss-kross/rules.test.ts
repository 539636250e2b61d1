import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { cellsOf, WAFFLE } from "../letter-grid/testing/grids";
import { krissKrossSolutions } from "../letter-grid/testing/judge";
import { Table } from "../testing/table";
import { generator } from "./generate";
import { krissKross } from "./rules";

const puzzle = (extra) => new Table(krissKross, { kind: "kriss-kross", grid: WAFFLE, ...extra });
const problemsOf = (extra) => krissKross.problems(puzzle(extra).config, "en");

test("the words are listed by length and alphabet, and each earns its points", () => {
  const table = puzzle();
  expect(table.view.words.map(({ word }) => word).join(" ")).toBe(
    "ALERT OCEAN SPORT START TANGY TATTY",
  );
  expect(table.move({ type: "enter", cells: cellsOf(WAFFLE) }).result.score).toBe(60 + 150);
});

test("a grid that also fits mirrored is given a letter, and is refused without one", () => {
  expect([puzzle().view.given.length, problemsOf()]).toEqual([1, []]);
  expect(problemsOf({ givens: [] })[0].message).toMatch(/more than one solution.*row 1, column 2/);
});

test("it has neither a contest nor a rebus", () => {
  expect(() => puzzle({ contest: true })).toThrow(/contest/);
  expect(problemsOf({ grid: [["AB", "C"]] })[0].message).toMatch(/several letters/);
});

test("a generated puzzle has one solution, even from words that are much alike", () => {
  const lists = fc.uniqueArray(fc.stringMatching(/^[A-D]{4,5}$/), { minLength: 5, maxLength: 10 });
  fc.assert(
    fc.property(lists, (list) => {
      const words = list.map((word) => ({ word }));
      const game = generator.generate({ language: "en", words }, seededRandom(list.join()));
      expect(krissKrossSolutions(game)).toBe(1);
      expect(problemsOf(game).filter(({ warning }) => !warning)).toEqual([]);
    }),
    { numRuns: 8 },
  );
});
