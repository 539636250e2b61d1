import Papa from "papaparse";
import { expect, test } from "vitest";
import { download } from "./download";

test("no text that a spreadsheet would run starts a cell, and numbers stay numbers", async () => {
  const texts = ["=1", "+1", "-1", "@a", "\ta", "\ra"];
  async function* pages() {
    yield [[...texts, -1]];
  }
  const csv = await download("list", "csv", { headings: ["=A"], pages: pages() }).text();
  expect(Papa.parse(csv, { newline: "\r\n", delimiter: ",", skipEmptyLines: true }).data).toEqual([
    ["'=A"],
    [...texts.map((text) => `'${text}`), "-1"],
  ]);
});
