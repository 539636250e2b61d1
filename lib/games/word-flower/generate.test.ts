import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { familiarWords } from "../words/dictionary";
import { generator } from "./generate";
import { wordFlower } from "./rules";

const generate = (order, seed = "seed") =>
  generator.generate({ language: "en", ...order }, seededRandom(seed));
const COUNTS = { easy: [10, 19], medium: [20, 34], hard: [35, 60] };

test("a flower has seven letters, a word that uses them all, and every familiar word that it can make", () => {
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(COUNTS)), fc.string(), (difficulty, seed) => {
      const game = generate({ difficulty }, seed);
      const { centre, letters, words } = game;
      const fits = new RegExp(`^(?=.*${centre})[${centre}${letters}]{4,}$`);
      expect([centre.length, letters.length, new Set(centre + letters).size]).toEqual([1, 6, 7]);
      expect(words).toEqual(
        familiarWords()
          .filter((word) => fits.test(word))
          .sort(),
      );
      expect(words.some((word) => new Set(word).size === 7)).toBe(true);
      expect(words.length).toBeGreaterThanOrEqual(COUNTS[difficulty][0]);
      expect(words.length).toBeLessThanOrEqual(COUNTS[difficulty][1]);
      expect(generator.orderLike(game)).toEqual({ difficulty });
      expect(wordFlower.problems(wordFlower.config.parse(game), "en")).toEqual([]);
    }),
    { numRuns: 30 },
  );
});

test("given letters are kept, with the first in the centre", () => {
  const game = generate({ letters: "holiday" });
  expect(game).toMatchObject({ centre: "H", letters: "ADILOY" });
  expect(game.words).toEqual(expect.arrayContaining(["HOLIDAY", "HALO"]));
});

test("a language without a dictionary generates from a given list", () => {
  const words = ["pequeños", "sueño", "peso", "casa"].map((word) => ({ word }));
  expect(generate({ language: "es" }).impossible).toMatch(/only English/);
  expect(generate({ language: "es", words }).words).toEqual(["PEQUEÑOS", "PESO", "SUEÑO"]);
});

test("an order that cannot be met says why", () => {
  expect(generate({ difficulty: "expert" }).impossible).toMatch(/easy, medium or hard/);
  expect(generate({ letters: "abc" }).impossible).toMatch(/seven different letters/);
  expect(generate({ words: [{ word: "tent" }] }).impossible).toMatch(/seven different letters/);
});
