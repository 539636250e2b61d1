import { writeXlsx } from "hucre";
import { expect, test } from "vitest";
import { order } from "@/lib/generation/order";
import { read as reader } from "./read-words";
import { fuzz, mangled, readerOf } from "./testing/reading";

const read = readerOf(reader);

const CLEAN = [
  { word: "CRÈME", clue: "Rich, and French" },
  { word: "LATTE", clue: "One of 1,000 orders" },
];

const SPELLINGS = {
  typed: "Word,Clue\nCRÈME,Rich, and French\nLATTE, One of 1,000 orders\n",
  "quoted under a header":
    'Word,Clue\r\n,\r\nCRÈME,"Rich, and French"\r\nLATTE,"One of 1,000 orders",,',
  "with semicolons": "CRÈME;Rich, and French\n\nLATTE;One of 1,000 orders",
  "with its columns swapped": "Hinweis;Wort\nRich, and French;CRÈME\nOne of 1,000 orders;LATTE",
  "numbered, with dashes": "1. CRÈME – Rich, and French\n2. LATTE - One of 1,000 orders",
  "with colons": "```\nCRÈME: Rich, and French\nLATTE: One of 1,000 orders\n```",
  "as UTF-16": Buffer.from(
    "\uFEFFCRÈME\tRich, and French\r\nLATTE\tOne of 1,000 orders",
    "utf16le",
  ),
};

test.each(Object.entries(SPELLINGS))("a list %s reads the same", async (_, file) => {
  expect(await read(file)).toMatchObject({ items: CLEAN, skipped: [] });
});

test("a typed clue keeps its commas", async () => {
  const { items } = await read("CRÈME,Rich, and French\nMOCHA,With cocoa");
  expect(items).toEqual([CLEAN[0], { word: "MOCHA", clue: "With cocoa" }]);
});

test("words need no clues, and duplicates stay", async () => {
  expect((await read("Words\nOak\nHorse chestnut\nOak")).items).toEqual(
    ["Oak", "Horse chestnut", "Oak"].map((word) => ({ word })),
  );
});

test("whatever is left out is named", async () => {
  const { items, skipped } = await read("Coffee\nNotes;Clue;Word\nx;Milky;LATTE\n;Lost\n;Sum;42");
  expect(items).toEqual([{ word: "LATTE", clue: "Milky" }]);
  expect(skipped).toEqual([
    { where: "Row 1", why: "It stands above the header." },
    { where: "Row 4", why: "It has no word." },
    { where: "Row 5", why: '"42" is not a word.' },
    { where: "Column 1", why: "It holds neither the words nor the clues." },
  ]);
});

const LATTE = { word: "LATTE", clue: "The milkiest order" };

test.each([
  ["My coffee\nLATTE,The milkiest order", /title or header/, { first: "heading" }, [LATTE]],
  ["Name,Text\nLATTE,The milkiest order", /title or header/, { first: "heading" }, [LATTE]],
  ["The milkiest order,LATTE", /before the words/, { word: "2" }, [LATTE]],
  ["1,LATTE,The milkiest order", /first column/, { word: "2", clue: "3" }, [LATTE]],
  [
    "CRÈME,Rich, and French\nLATTE,One of 1,000 orders",
    /more than two/,
    { word: "1", clue: "rest" },
    CLEAN,
  ],
  ["Answer\nReply", /title or header/, { first: "word" }, [{ word: "Answer" }, { word: "Reply" }]],
  ["oak, elm", /one word/, { word: "all" }, [{ word: "oak" }, { word: "elm" }]],
  ["oak, tree", /one word/, { word: "1" }, [{ word: "oak", clue: "tree" }]],
  ["Out of the blue", /sentences/, { word: "1" }, [{ word: "Out of the blue" }]],
])("%j is in doubt until a person decides", async (text, doubt, decided, items) => {
  const asked = await read(text);
  expect(asked).toMatchObject({ items: [], doubt: expect.stringMatching(doubt) });
  expect(asked.decisions.filter(({ value }) => !value).map(({ id }) => id)).toEqual(
    expect.arrayContaining(Object.keys(decided)),
  );
  const settled = await read(text, decided);
  expect([settled.items, settled.doubt]).toEqual([items, undefined]);
});

test("a workbook with several sheets asks which", async () => {
  const file = await writeXlsx({
    sheets: [
      { name: "Trees", rows: [["Oak"]] },
      { name: "Coffee", rows: CLEAN.map(Object.values) },
    ],
  });
  expect((await read(file)).doubt).toMatch(/several sheets/);
  expect((await read(file, { sheet: "2" })).items).toEqual(CLEAN);
});

test.each([{}, { first: "heading", word: "2", clue: "1" }, { first: "word", word: "all" }])(
  "with %j said, a mangled file is refused or gives words that a generator takes",
  (decided) =>
    fuzz(
      (file) => read(file, decided),
      mangled(Object.values(SPELLINGS)),
      (item) => expect(order.parse({ language: "en", words: [item] }).words).toEqual([item]),
    ),
);
