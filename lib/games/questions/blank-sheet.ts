import { writeXlsx } from "hucre/xlsx";

const COLUMNS = [
  { heading: "Question", width: 50, example: "Which planet is the largest?" },
  { heading: "Option A", width: 20, example: "Mars" },
  { heading: "Option B", width: 20, example: "Jupiter" },
  { heading: "Option C", width: 20, example: "Venus" },
  { heading: "Option D", width: 20, example: "" },
  { heading: "Right answer (letter)", width: 20, example: "B", isKey: true },
  { heading: "Explanation", width: 40, example: "It outweighs all the others.", isKey: true },
  { heading: "Image address", width: 30, example: "" },
  { heading: "Seconds", width: 10, example: "" },
];

/** A workbook to fill in. Its cells are text, or a spreadsheet would turn the option 1/2 into a date. */
export function blankSheet(needsKey: boolean): Promise<Uint8Array> {
  const columns = COLUMNS.filter(({ isKey }) => needsKey || !isKey);
  return writeXlsx({
    sheets: [
      {
        name: "Questions",
        columns: columns.map(({ width }) => ({ width, numFmt: "@" })),
        rows: [columns.map(({ heading }) => heading), columns.map(({ example }) => example)],
        freezePane: { rows: 1 },
      },
    ],
  });
}
