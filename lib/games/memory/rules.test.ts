import { readdirSync } from "node:fs";
import { countBy, range } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "@/lib/texts/catalogue";
import { Table } from "../testing/table";
import { DECKS, shapeOf } from "./decks";
import { faceNames } from "./face-names";
import { PACK } from "./faces";
import { memory } from "./rules";

const game = (settings, seed) => new Table(memory, { kind: "memory", ...settings }, { seed });
const flip = (card) => ({ type: "flip", card });
const openCards = ({ view }) =>
  [...view.cards.keys()].filter((card) => view.cards[card].face && !view.cards[card].matched);

function pairsOf({ state: { cards } }) {
  return [...new Set(cards)].map((face) => [cards.indexOf(face), cards.lastIndexOf(face)]);
}

function turn(table, cards) {
  for (const card of cards) table.move(flip(card));
  return table;
}

const findPairs = (table, from, to) => turn(table, pairsOf(table).slice(from, to).flat());

/** The cards of a miss, and one more. */
const strangers = (table) => pairsOf(table).map(([card]) => card);
const miss = (table) => turn(table, strangers(table).slice(0, 2));

describe("scoring", () => {
  test("a cleared board earns its pairs and the whole seconds left, whatever was missed", () => {
    expect(findPairs(miss(game()).wait(30_000)).result).toEqual({
      score: 950,
      timeMs: 30_000,
      solved: true,
    });
    expect(findPairs(game().wait(30_001)).result.score).toBe(940);
  });

  test("at time-up only the pairs count", () => {
    const table = findPairs(game(), 0, 5).wait(45_000).move({ type: "expire" });
    expect(table.result).toMatchObject({ score: 500, timeMs: 45_000, solved: false });
  });

  test("a flip within a second of the deadline counts, and is the last", () => {
    const late = (ms) => {
      const table = game();
      const [first, second] = pairsOf(table)[0];
      table.move(flip(first)).wait(ms).move(flip(second));
      return [table.over, table.result.score, table.result.timeMs];
    };
    expect([late(46_000), late(46_001)]).toEqual([
      [true, 100, 45_000],
      [true, 0, 45_000],
    ]);
  });
});

describe("turning cards", () => {
  test("a miss shows for a second, during which no card opens and the clock runs", () => {
    const table = miss(game());
    const [first, second, third] = strangers(table);
    expect(table.wait(749).tryMove(flip(third)).refused).toBe("too-early");
    expect(openCards(table.wait(250))).toEqual([first, second]);
    expect(openCards(table.wait(1))).toEqual([]);
    expect(table.wait(44_000).move({ type: "expire" }).over).toBe(true);
  });

  test("a flip just ahead of a miss's end closes the miss", () => {
    const table = miss(game()).wait(750);
    const [first] = strangers(table);
    expect(openCards(table.move(flip(first)))).toEqual([first]);
  });

  test("a pair stays open, and the next card may follow at once", () => {
    const table = findPairs(game(), 0, 1);
    const [pair, [next]] = pairsOf(table);
    const [one, other] = pair.map((card) => table.view.cards[card]);
    expect(one).toEqual({ face: expect.any(String), matched: true });
    expect(other).toEqual(one);
    expect(openCards(table.move(flip(next)))).toEqual([next]);
  });

  test("an open card, a matched one and one that is not there are refused", () => {
    const table = findPairs(game(), 0, 1);
    const [matched, open] = strangers(table);
    table.move(flip(open));
    for (const card of [matched, open, 16])
      expect(table.tryMove(flip(card)).refused).toBe("illegal-move");
  });
});

describe("the deal", () => {
  const uploads = (count) =>
    range(count).map((number) => ({ image: `/assets/${number}.webp`, name: `No. ${number}` }));
  const imagesOf = (settings) => game(settings).view.faces.map(({ image }) => image);

  test.each(DECKS)("%s has every face exactly twice, and starts with all hidden", (deck) => {
    const table = game({ deck });
    const { columns, rows, pairs } = shapeOf(deck);
    expect(table.view.cards).toEqual(Array(columns * rows).fill({ face: null, matched: false }));
    const counts = countBy(findPairs(table).view.cards, ({ face }) => face);
    expect(Object.values(counts)).toEqual(Array(pairs).fill(2));
  });

  test("every attempt has its own shuffle", () => {
    expect(pairsOf(game({}, "a"))).not.toEqual(pairsOf(game({}, "b")));
  });

  test("uploads replace the pack, which makes up only a shortfall", () => {
    const own = (count) =>
      imagesOf({ pictures: uploads(count) }).filter((image) => image.startsWith("/assets"));
    expect([own(3).length, own(20).length]).toEqual([3, 8]);
  });

  test("a picture listed twice makes one pair, and staff are told", () => {
    const pictures = [...uploads(2), ...uploads(1), { image: PACK[0].image }];
    expect(new Set(imagesOf({ deck: "12x8", pictures })).size).toBe(48);
    expect(memory.problems(game({ pictures }).config)).toMatchObject([
      { path: "pictures.2.image", warning: true },
      { path: "pictures.3.name", warning: true },
    ]);
  });

  test("the pack has 48 files, whose names differ in every language", () => {
    const files = readdirSync("public/packs/memory").map((file) => `/packs/memory/${file}`);
    expect(PACK.map(({ image }) => image).sort()).toEqual(files.sort());
    for (const language of LANGUAGES)
      expect(new Set(Object.values(faceNames).map((name) => name[language])).size).toBe(48);
  });
});
