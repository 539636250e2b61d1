import { expect, test } from "vitest";
import { directionOfLetters, lettersOf } from "./letters";
import { readWordList } from "./word-list";

test.each([
  ["tr", "iı", "İ I"],
  ["en", "i", "I"],
  ["de", "Maß ẞ", "M A S S S S"],
  ["es", "an\u0303o", "A Ñ O"],
  ["en", "R2-d2's", "R 2 D 2 S"],
  ["ar", "بـاب", "ب ا ب"],
  ["en", "कि", "कि"],
])("in %s, %s fills the cells %s", (language, word, cells) => {
  expect(lettersOf(word, language)).toEqual(cells.split(" "));
});

test("Hebrew and Arabic run from right to left", () => {
  expect(["שלום", "باب", "ΩA"].map(directionOfLetters)).toEqual(["rtl", "rtl", "ltr"]);
});

test("a clue keeps its commas, and a list without clues is parted by them", () => {
  expect(readWordList("oak, Tall, old tree\r\n\nelm", true)).toEqual([
    { word: "oak", clue: "Tall, old tree" },
    { word: "elm" },
  ]);
  expect(readWordList("oak, elm", false)).toEqual([{ word: "oak" }, { word: "elm" }]);
});
