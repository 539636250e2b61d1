import { expect, test } from "vitest";
import { Table } from "../testing/table";
import { wordFlower } from "./rules";

const DOCUMENT = {
  kind: "word-flower",
  centre: "A",
  letters: "PLNETS",
  words: ["PLANETS", "PLAN", "SLATE"],
};
const flower = (settings, language = "en") =>
  new Table(wordFlower, { ...DOCUMENT, ...settings }, { language }).wait(1000);
const guess = (word) => ({ type: "guess", word });

test("a word earns its points once, and twice if it uses all seven letters", () => {
  const table = flower().move(guess("plan"));
  expect(table.tryMove(guess("PLAN")).reason).toBe("repeat");
  table.move(guess("planets")).move({ type: "submit" });
  expect(table.result).toEqual({ score: 30, correct: 2, total: 3, solved: false, timeMs: 1000 });
});

test("finding every word solves it and earns the bonus", () => {
  const table = flower().move(guess("slate")).move(guess("plan")).move(guess("planets"));
  expect(table.result).toMatchObject({ score: 40 + 140, solved: true });
});

test.each([
  ["pat", "short"],
  ["zeal", "letters"],
  ["tent", "centre"],
  ["pleat", "unknown"],
])("%s is refused as %s", (word, reason) => {
  expect(flower().tryMove(guess(word)).reason).toBe(reason);
});

test("a hint gives an unfound word's length and first two letters, until it is found", () => {
  const table = flower().move(guess("plan")).move(guess("planets")).move({ type: "hint" });
  expect(table.view.hints).toEqual([{ start: "SL", length: 5 }]);
  expect(table.tryMove({ type: "hint" }).reason).toBe("no-hint");
  expect(table.move(guess("slate")).view.hints).toEqual([]);
  expect(table.result.solved).toBe(true);
});

test("revealing the list ends the attempt with the points so far", () => {
  const table = flower().move(guess("plan")).move({ type: "reveal" });
  expect([table.over, table.result.score, table.result.solved]).toEqual([true, 10, false]);
  expect(table.view.missed.map(({ word }) => word)).toEqual(["PLANETS", "SLATE"]);
});

test("submitting does not reveal the list, but the archive does", () => {
  const table = flower().move({ type: "submit" });
  expect(JSON.stringify(table.view)).not.toContain("SLATE");
  table.state = wordFlower.archive.solved(table.config, table.world());
  expect(table.view.found).toHaveLength(3);
});

test("letters compare by the campaign's language", () => {
  const turkish = flower({ centre: "i", letters: "ıklmşe", words: ["ilik", "ışıkelmi"] }, "tr");
  expect(turkish.tryMove(guess("ILIK")).reason).toBe("centre");
  expect(turkish.move(guess("İLİK")).view.score).toBe(10);
  const german = flower({ centre: "s", letters: "traenb", words: ["Straße"] }, "de");
  expect(german.move(guess("strasse")).result.solved).toBe(true);
});

test.each([
  [{ centre: "" }, /one letter for the centre/],
  [{ letters: "PLNETA" }, /six different letters/],
  [{ words: ["PLAN"] }, /all seven/],
  [{ words: ["PLANETS", "pat"] }, /Shorter than 4 letters: "pat"/],
  [{ words: ["PLANETS", "zeal"] }, /lacks: "zeal"/],
  [{ words: ["PLANETS", "tent"] }, /centre letter: "tent"/],
])("the launch check names what is wrong with %j", (settings, message) => {
  expect(wordFlower.problems(flower(settings).config, "en")).toMatchObject([
    { message: expect.stringMatching(message) },
  ]);
});
