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
