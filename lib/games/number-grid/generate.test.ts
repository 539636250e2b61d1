import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { generateGrid, orderLike } from "./generate";
import { DIFFICULTIES } from "./logic/difficulty";
import { gradeOf, solutionsOf } from "./testing/checker";

const generate = (order, seed = "") =>
  generateGrid("sudoku", { language: "en", ...order }, seededRandom(seed));

test.each([
  { size: 4, difficulty: "easy" },
  ...[6, 9].flatMap((size) => DIFFICULTIES.map((difficulty) => ({ size, difficulty }))),
])(
  "a $difficulty puzzle of size $size has one solution, that grade and a symmetric pattern",
  (order) => {
    fc.assert(
      fc.property(fc.uuid(), (seed) => {
        const { givens } = generate(order, seed);
        const pattern = [...givens].map((cell) => cell === ".");
        expect(givens).toHaveLength(order.size ** 2);
        expect(solutionsOf(givens)).toHaveLength(1);
        expect(gradeOf(givens)).toBe(order.difficulty);
        expect(pattern.toReversed()).toEqual(pattern);
        expect(orderLike({ givens })).toEqual(order);
      }),
      { numRuns: 12 },
    );
  },
);

test("a seed replays its puzzle, and other seeds give other patterns", () => {
  expect(generate({}, "a")).toEqual(generate({}, "a"));
  const patterns = Array.from({ length: 100 }, (_, seed) =>
    generate({ difficulty: "easy" }, `${seed}`).givens.replace(/\d/g, "x"),
  );
  expect(new Set(patterns).size).toBe(100);
});

test("an open order gets a medium 9 × 9, or an easy 4 × 4", () => {
  expect(orderLike(generate({}))).toEqual({ size: 9, difficulty: "medium" });
  expect(orderLike(generate({ size: 4 }))).toEqual({ size: 4, difficulty: "easy" });
});

test.each([
  [{ size: 5 }, "4, 6 or 9"],
  [{ difficulty: "fiendish" }, "easy, medium, hard or expert"],
  [{ size: 4, difficulty: "medium" }, "No 4 × 4 puzzle is medium"],
])("the order %o is refused with its reason", (order, reason) => {
  expect(generate(order).impossible).toContain(reason);
});
