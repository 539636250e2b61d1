import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { rightEntries } from "../number-grid/testing/trial";
import { Table } from "../testing/table";
import { generator } from "./generate";
import { PACK } from "./pictures";
import { picdoku } from "./rules";

const givens = "..34.4.22..34.2.";
const play = (settings, language = "en") =>
  new Table(picdoku, { kind: "picdoku", givens, ...settings }, { language });
const problemsOf = (pictures) => picdoku.problems(play({ pictures }).config, "en");

test("it is played with digits", () => {
  expect(play().move({ type: "enter", cells: rightEntries(givens) }).result.solved).toBe(true);
});

test("the built-in pictures are enough for a generated 9 × 9", () => {
  const puzzle = generator.generate({ language: "en" }, seededRandom(""));
  expect(picdoku.problems(picdoku.config.parse(puzzle), "en")).toEqual([]);
  expect(PACK.filter((picture) => existsSync(`public${picture}`))).toHaveLength(9);
});

test("every picture has a name: its own, the pack's or its number", () => {
  const pictures = ["/assets/a", "/assets/b", PACK[0], PACK[2]];
  const { signs } = play({ pictures, pictureNames: ["Brezel"] }, "de").view;
  expect(signs.map(({ name }) => name)).toEqual(["Brezel", "Bild 2", "Apfel", "Fisch"]);
});

test("too few pictures, or one used twice, are named", () => {
  expect(problemsOf(PACK.slice(0, 3))[0].message).toContain("needs 4 pictures. Add 1 more");
  expect(problemsOf(PACK.with(3, PACK[1]))).toMatchObject([{ path: "pictures.3" }]);
  expect(problemsOf(PACK.with(8, PACK[1]))).toEqual([]);
});
