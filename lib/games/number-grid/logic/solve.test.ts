import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { gradeOf, solutionsOf } from "../testing/checker";
import { difficultyOf } from "./difficulty";
import { readGrid, writeGrid } from "./grid";
import { makePuzzle } from "./make-puzzle";
import { SIZES } from "./shape";
import { solve } from "./solve";

/** A sound puzzle with a few cells changed, added or cleared. */
const miscopied = fc
  .record({
    size: fc.constantFrom(...SIZES),
    seed: fc.uuid(),
    slips: fc.array(fc.tuple(fc.nat(), fc.oneof(fc.constant(0), fc.nat())), { maxLength: 4 }),
  })
  .map(({ size, seed, slips }) => {
    const grid = makePuzzle(size, size === 4 ? "easy" : "expert", seededRandom(seed));
    for (const [cell, digit] of slips) grid[cell % grid.length] = digit % (size + 1);
    return writeGrid(grid);
  });

test("the verdict and the grade agree with the checker's, whatever was miscopied", () => {
  fc.assert(
    fc.property(miscopied, (givens) => {
      const solutions = solutionsOf(givens);
      const verdict = solve(readGrid(givens));
      expect([["clashing", "impossible"], ["sound"], ["ambiguous"]][solutions.length]).toContain(
        verdict.is,
      );
      if (verdict.is !== "sound") return;
      expect(writeGrid(verdict.solution)).toBe(solutions[0]);
      expect(difficultyOf(readGrid(givens))).toBe(gradeOf(givens));
    }),
    { numRuns: 60 },
  );
});

test("an ambiguous puzzle names the cells that could go either way", () => {
  expect(solve(readGrid("..343412..434321"))).toEqual({ is: "ambiguous", cells: [0, 1, 8, 9] });
});

test("a sparse grid that leaves three digits only two cells is seen to be impossible", () => {
  const rows = [
    "...1.....",
    "...2.....",
    "...3.....",
    ".....1...",
    ".....2...",
    ".....3...",
    "123",
  ];
  expect(solve(readGrid(rows.join("").padEnd(81, ".")))).toEqual({ is: "impossible" });
});
