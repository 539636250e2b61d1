import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { crossingsIn, densityOf, isOnePiece, wordsIn } from "../letter-grid/testing/judge";
import { headwords } from "../words/dictionary";
import { generator } from "./generate";
import { crossword } from "./rules";

const generate = (words, order, seed = "") =>
  generator.generate(
    { language: "en", words: words.map((word) => ({ word, clue: `Not ${word}` })), ...order },
    seededRandom(seed),
  );

test("every word of an ordinary list is placed, densely and well crossed", () => {
  const ordinary = headwords().filter((word) => word.length <= 10);
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 15, max: 45 }), (seed, count) => {
      const words = seededRandom(seed).shuffle(ordinary).slice(0, count);
      const game = generate(words, {}, seed);
      expect(wordsIn(game.grid).sort()).toEqual(words.sort());
      expect(densityOf(game.grid)).toBeGreaterThanOrEqual(0.45);
      expect(crossingsIn(game.grid)).toBeGreaterThanOrEqual(count);
      expect(crossword.problems(crossword.config.parse(game), "en")).toEqual([]);
    }),
    { numRuns: 5 },
  );
});

test("any list gives one piece within its size, with no accidental word and the rest named", () => {
  const words = fc.uniqueArray(fc.stringMatching(/^[A-E]{1,9}$/), { minLength: 6, maxLength: 20 });
  fc.assert(
    fc.property(words, fc.integer({ min: 6, max: 12 }), (list, size) => {
      const { grid, unplaced, impossible } = generate(list, { size });
      fc.pre(!impossible);
      expect([...wordsIn(grid), ...unplaced].sort()).toEqual(list.sort());
      expect(isOnePiece(grid)).toBe(true);
      expect(Math.max(grid.length, grid[0].length)).toBeLessThanOrEqual(size);
    }),
    { numRuns: 10 },
  );
});

test("phrases, repeats and words that cross nothing are dealt with", () => {
  const { grid, clues, unplaced } = generate(["ice cream", "Maß", "MASS", "luv"], {
    language: "de",
  });
  expect([wordsIn(grid).sort(), unplaced]).toEqual([["ICECREAM", "MASS"], ["luv"]]);
  expect(clues.map(({ text }) => text).sort()).toEqual(["Not Maß", "Not ice cream (3,5)"]);
});

test("a list that makes no grid is refused with the reason", () => {
  expect(generate(["one"]).impossible).toMatch(/at least two/);
  expect(generate(["abc", "xyz"]).impossible).toMatch(/No two/);
});
