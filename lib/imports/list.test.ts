import fc from "fast-check";
import { zipSync } from "fflate";
import { writeXlsx } from "hucre/xlsx";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { readFile } from "./read";

const read = (content, decided = {}) =>
  readFile({ as: "list", bytes: Buffer.from(content), decided });
const CODES = ["007", "0420", "A-19"];

test.each([
  ["as typed", "007\n0420\nA-19"],
  ["on one line", "007, 0420, A-19"],
  ["under a header, with empty rows", "\uFEFFCode\r\n007\r\n\r\n0420\r\nA-19\r\n"],
  ["among other columns", "Note;Voucher code\nfirst, best;007\n;0420\nlast;A-19\n;\n"],
  ["with a separator hint", "sep=;\nCode;Note\n007;a\n0420;b\nA-19;c"],
  ["as formulas that keep zeros", '"=""007"""\n\'0420\nA-19'],
  [
    "as UTF-16",
    iconv.encode("Code\tNote\r\n007\tà\r\n0420\tb\r\nA-19\tc", "utf16le", { addBOM: true }),
  ],
])("a list %s reads the same", async (_, content) => {
  expect(await read(content)).toMatchObject({ items: CODES, skipped: [] });
});

test("a workbook's cells are read as they are shown", async () => {
  const cells = new Map([
    ["1,0", { value: 7, style: { numFmt: "000" } }],
    ["2,0", { value: 420, style: { numFmt: "0000" } }],
  ]);
  const rows = [["Code"], [7], [420], [1234567890123450], ["A-19"]];
  expect((await read(await writeXlsx({ sheets: [{ name: "Codes", rows, cells }] }))).items).toEqual(
    CODES,
  );
});

test("a title, and a number that a spreadsheet has rounded, are left out with the reason", async () => {
  expect(await read("Spring codes\nCode\n007\n1.23457E+15")).toMatchObject({
    items: ["007"],
    skipped: [{ where: "Row 1" }, { where: "Row 4", why: expect.stringContaining("rounded") }],
  });
});

test.each([
  ["Gutscheine\n007\n0420\nA-19", { start: "2" }],
  ["SERIAL\n007\n0420\nA-19", { start: "2" }],
  ["No.,Gutschein\n1,007\n2,0420\n3,A-19", { column: "2" }],
  ["007,member\n0420,member\nA-19,guest", { column: "1" }],
  ["x1,007\nx2,0420\nx3,A-19", { column: "2" }],
])("%j is asked about, and then read as was said", async (content, decided) => {
  expect(await read(content)).toMatchObject({ items: [], doubt: expect.any(String) });
  expect((await read(content, decided)).items).toEqual(CODES);
});

test.each(
  [
    ["", /empty/],
    ['007\n"0420\nA-19\n', /Row 2 opens a quotation mark/],
    ["PK\x03\x04 and no more", /damaged/],
    [Buffer.alloc(20_000_001, "1\n"), /20 MB/],
    ["1\n".repeat(1_000_001), /1,000,000/],
    [zipSync({ big: new Uint8Array(100_000_001) }, { level: 1 }), /100 MB/],
  ].map(([content, cause]) => ({ content, cause })),
)("a file is refused with the cause $cause", async ({ content, cause }) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test("any file is read or refused, and no item is empty", async () => {
  const workbook = await writeXlsx({
    sheets: [{ name: "Codes", rows: CODES.map((code) => [code]) }],
  });
  const files = fc.oneof(
    fc.uint8Array(),
    fc.string({ unit: fc.constantFrom(...'a1 ,;\t"\n\r=@', "Code", "é") }),
    fc.tuple(fc.nat(workbook.length - 1), fc.nat(255)).map(([at, byte]) => workbook.with(at, byte)),
  );
  await fc.assert(
    fc.asyncProperty(files, async (content) => {
      const { items = [], name = "Unreadable" } = await read(content).catch((error) => error);
      expect([name, items.includes("")]).toEqual(["Unreadable", false]);
    }),
    { numRuns: 400 },
  );
});
