import fc from "fast-check";
import naughty from "naughty-words";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { headwords } from "../words/dictionary";
import { generator } from "./generate";
import { wordSearch } from "./rules";

const generate = (words, order, seed = "seed") =>
  generator.generate(
    { language: "en", words: words.map((word) => ({ word })), ...order },
    seededRandom(seed),
  );

const backwards = (text) => [...text].reverse().join("");

/** The grid's rows, columns and diagonals as text. It shares no code with the generator. */
function readingsOf(grid) {
  const along = (keyOf) => {
    const texts = {};
    grid.forEach((cells, row) =>
      cells.forEach(
        (letter, col) => (texts[keyOf(row, col)] = (texts[keyOf(row, col)] ?? "") + letter),
      ),
    );
    return Object.values(texts).join(" ");
  };
  const [forward, down] = [along((row) => row), along((_, col) => col)];
  const [falling, rising] = [along((row, col) => row - col), along((row, col) => row + col)];
  return {
    forward,
    down,
    "down-forward": falling,
    "down-back": rising,
    back: backwards(forward),
    up: backwards(down),
    "up-back": backwards(falling),
    "up-forward": backwards(rising),
  };
}

const textOf = (grid) => Object.values(readingsOf(grid)).join(" ");
const copiesIn = (text, word) => text.match(new RegExp(`(?=${word})`, "g"))?.length ?? 0;

/** Lists in which no word reads as part of another or of itself, so that each can appear just once. */
const lists = (minLength, maxLength) =>
  fc
    .uniqueArray(fc.nat(headwords().length - 1), { minLength, maxLength, size: "max" })
    .map((picks) => picks.map((pick) => headwords()[pick]))
    .map((words) =>
      words.filter((word) => copiesIn(`${words} ${backwards(words.join())}`, word) === 1),
    );

const sizeAt = (fill, words) =>
  Math.max(
    ...words.map(({ length }) => length),
    Math.ceil(Math.sqrt(words.join("").length / fill)),
  );

test("every word is placed exactly once in a grid three quarters full, and nothing rude appears", () => {
  const rude = naughty.en
    .filter((word) => /^[a-z]{3,}$/.test(word))
    .map((word) => word.toUpperCase());
  fc.assert(
    fc.property(lists(6, 40), fc.string(), (words, seed) => {
      const size = sizeAt(0.76, words);
      const game = generate(words, { size }, seed);
      const [text, listed] = [textOf(game.grid), `${words} ${backwards(words.join())}`];
      expect(game.grid.map((row) => row.join("").length)).toEqual(Array(size).fill(size));
      expect([game.words, game.unplaced]).toEqual([words, []]);
      expect(words.filter((word) => copiesIn(text, word) !== 1)).toEqual([]);
      expect(rude.filter((word) => text.includes(word) && !listed.includes(word))).toEqual([]);
      expect(wordSearch.problems(wordSearch.config.parse(game), "en")).toEqual([]);
    }),
    { numRuns: 30 },
  );
});

test("words run only in the directions allowed", () => {
  const anyDirections = fc.subarray(Object.keys(readingsOf([])), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(lists(3, 8), anyDirections, (words, directions) => {
      const readings = readingsOf(generate(words, { size: 14, directions }).grid);
      const allowed = directions.map((direction) => readings[direction]).join(" ");
      expect(words.filter((word) => !allowed.includes(word))).toEqual([]);
    }),
    { numRuns: 20 },
  );
});

test("a long list uses all eight directions", () => {
  const words = headwords().filter((_, at) => at % 150 === 0);
  for (const text of Object.values(readingsOf(generate(words).grid)))
    expect(words.some((word) => text.includes(word))).toBe(true);
});

test("in a grid too small for them all, each word is either there or named", () => {
  fc.assert(
    fc.property(lists(25, 30), (words) => {
      const game = generate(words, { size: 8 });
      expect([...game.words, ...game.unplaced].sort()).toEqual(words.toSorted());
      expect(game.words.filter((word) => !textOf(game.grid).includes(word))).toEqual([]);
      expect(game.words.length).toBeGreaterThan(8);
    }),
    { numRuns: 2 },
  );
});

test("palindromes are placed once, and a word inside another gets no second copy", () => {
  const text = textOf(generate(["LEVEL", "NOON", "PORT", "AIRPORT", "STOP", "POTS"]).grid);
  const copies = ["LEVEL", "NOON", "PORT", "STOP"].map((word) => copiesIn(text, word));
  // A palindrome reads both ways along its one line.
  expect(copies).toEqual([2, 2, 1, 1]);
});

test.each([
  ["de", ["Straße", "Rhein-Main"], ["STRASSE", "RHEINMAIN"]],
  ["tr", ["istanbul", "ılık su"], ["İSTANBUL", "ILIKSU"]],
  ["fr", ["crème brûlée"], ["CRÈMEBRÛLÉE"]],
  ["ar", ["شمس", "قمر"], ["شمس", "قمر"]],
])("%s words are spelt by their language", (language, words, spelt) => {
  const game = generate(words, { language });
  expect(game.words).toEqual(words);
  for (const word of spelt) expect(textOf(game.grid)).toContain(word);
});

test("the filler is in the script of the words", () => {
  expect(generate(["ήλιος", "θάλασσα"]).grid.flat().join("")).toMatch(/^\p{Script=Greek}+$/u);
});

test("a word too long for the grid is named", () => {
  expect(generate(["Oak", "Sycamore"], { size: 5 })).toMatchObject({
    words: ["Oak"],
    unplaced: ["Sycamore"],
  });
  expect(generate(["Sycamore"], { size: 5 }).impossible).toContain('"Sycamore"');
});

test("an order that cannot be met says why", () => {
  expect(generate([]).impossible).toMatch(/List the words/);
  expect(generate(["Oak"], { size: 51 }).impossible).toMatch(/4 to 50/);
  expect(generate(["Oak"], { directions: [] }).impossible).toMatch(/one direction/);
});

test("a seed replays its grid, and another seed gives another", () => {
  const [first, again, other] = ["a", "a", "b"].map((seed) => generate(["Oak", "Maple"], {}, seed));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});
