import { describe, expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { LANGUAGES } from "@/lib/texts/catalogue";
import { SIZES } from "../number-grid/logic/shape";
import { rightEntries } from "../number-grid/testing/trial";
import { Table } from "../testing/table";
import { generator } from "./generate";
import { wordoku } from "./rules";
import { faultInWord } from "./word";
import { WORDS } from "./words";

const givens = "..34.4.22..34.2.";
const play = (word, language = "en") =>
  new Table(wordoku, { kind: "wordoku", givens, word }, { language });
const problemsOf = (word, language = "en") => wordoku.problems(play(word).config, language);

test("a cell takes a letter in either case, or its digit", () => {
  for (const alphabet of ["star", "STAR", "1234"]) {
    const cells = rightEntries(givens).map((cell) => ({
      ...cell,
      value: alphabet[cell.value - 1],
    }));
    expect(play("Star").move({ type: "enter", cells }).result.solved).toBe(true);
  }
});

test("letters compare by the campaign's language", () => {
  expect(play("ılik", "tr").view.signs.map(({ name }) => name)).toEqual(["I", "L", "İ", "K"]);
  expect(problemsOf("ılik", "tr")).toEqual([]);
  expect(problemsOf("nin\u0303o", "es")).toEqual([]);
  expect(problemsOf("Maß", "de")[0].message).toContain("repeats the letter S");
});

test.each([
  ["", "no word yet"],
  ["noon", "repeats the letter O"],
  ["stare", "does not fit a 4 × 4 grid"],
  ["r2d3", "has a digit"],
])("the word %j can be saved, and its fault is named", (word, fault) => {
  expect(problemsOf(word)).toEqual([{ path: "word", message: expect.stringContaining(fault) }]);
});

describe("the generator", () => {
  const generate = (order) => generator.generate({ language: "en", ...order }, seededRandom(""));

  test.each(LANGUAGES)("needs no word from staff in %s", (language) => {
    for (const size of SIZES) {
      const words = WORDS[language][size].split(" ");
      expect(words.filter((word) => faultInWord(word, size, language))).toEqual([]);
      expect(
        wordoku.problems(wordoku.config.parse(generate({ language, size })), language),
      ).toEqual([]);
    }
  });

  test("takes a word that fits, and its size from that word", () => {
    const puzzle = generate({ words: [{ word: "banana" }, { word: "Planet" }] });
    expect([puzzle.word, puzzle.givens.length]).toEqual(["Planet", 36]);
  });

  test("repeats a word of staff's own, but not a built-in one", () => {
    const wordsLike = (word) => generator.orderLike({ word, givens: ".".repeat(81) }).words;
    expect(wordsLike("Brightens")).toEqual([{ word: "Brightens" }]);
    expect(wordsLike("Sunflower")).toBeUndefined();
  });

  test("says why when no word fits", () => {
    expect(generate({ size: 6, words: [{ word: "banana" }] }).impossible).toContain("repeats");
  });
});
