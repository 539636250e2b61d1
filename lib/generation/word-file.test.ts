import { expect, test } from "vitest";
import { readWordFile } from "./word-file";

const CLEAN = [
  { word: "CRÈME", clue: "Rich, and French" },
  { word: "LATTE", clue: "The milkiest order" },
];

test.each([
  ["typed", Buffer.from("CRÈME,Rich, and French\nLATTE,The milkiest order\n")],
  [
    "quoted, under a title and a header",
    Buffer.from(
      '\uFEFFCoffee,\r\n,\r\nWord,Clue\r\nCRÈME,"Rich, and French"\r\nLATTE,The milkiest order,,\r\n',
    ),
  ],
  ["with semicolons", Buffer.from("CRÈME;Rich, and French\n\nLATTE;The milkiest order")],
  [
    "as UTF-16 with tabs",
    Buffer.from("\uFEFFCRÈME\tRich, and French\r\nLATTE\tThe milkiest order", "utf16le"),
  ],
])("a list %s reads the same", (_, bytes) => {
  expect(readWordFile(bytes)).toEqual(CLEAN);
});

test("a header says which column is which, and without one a doubtful file is refused", () => {
  expect(readWordFile(Buffer.from("Notes;Clue;Word\nx;The milkiest order;LATTE"))).toEqual([
    CLEAN[1],
  ]);
  expect(() => readWordFile(Buffer.from("My coffee list\nLATTE,The milkiest order"))).toThrow(
    /"My coffee list" has no clue/,
  );
  expect(() => readWordFile(Buffer.from("The milkiest order,LATTE"))).toThrow(/before the words/);
});
