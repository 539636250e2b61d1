import { writeXlsxStream } from "hucre/xlsx";
import Papa from "papaparse";
import { z } from "zod";

export type Cell = string | number | boolean | null | undefined;

/** Its pages are read one at a time, each when the last has been sent. */
export interface Sheet {
  headings: string[];
  pages: AsyncIterable<Cell[][]>;
}

export const format = z.enum(["csv", "xlsx"]);
export type Format = z.output<typeof format>;

export const MEDIA_TYPES: Record<Format, string> = {
  csv: "text/csv",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};

/** Without it, Excel reads UTF-8 as the local code page. */
const BYTE_ORDER_MARK = "\uFEFF";

/** Text that a spreadsheet would run as a formula. */
const FORMULA = /^[=+\-@\t\r]/;

const csvLines = (rows: Cell[][]): string =>
  `${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;

async function* csvChunks({ headings, pages }: Sheet): AsyncIterable<Uint8Array> {
  yield Buffer.from(BYTE_ORDER_MARK + csvLines([headings]));
  for await (const rows of pages) if (rows.length > 0) yield Buffer.from(csvLines(rows));
}

async function* xlsxRows({ pages }: Sheet): AsyncIterable<Exclude<Cell, undefined>[]> {
  for await (const rows of pages) for (const row of rows) yield row.map((cell) => cell ?? null);
}

export const attachment = (body: BodyInit, name: string, type: string): Response =>
  new Response(body, {
    headers: {
      "content-type": type,
      "content-disposition": `attachment; filename="${name}"`,
      "cache-control": "no-store",
    },
  });

export function download(name: string, as: Format, sheet: Sheet): Response {
  // Node's `Response` takes any async iterable, which the DOM's types do not know.
  if (as === "csv")
    return attachment(
      csvChunks(sheet) as never,
      `${name}.csv`,
      `${MEDIA_TYPES.csv}; charset=utf-8`,
    );
  const columns = sheet.headings.map((header) => ({ header, width: 20 }));
  const workbook = writeXlsxStream(xlsxRows(sheet), {
    name: "Playbooth",
    columns,
    freezePane: { rows: 1 },
  });
  return attachment(workbook, `${name}.xlsx`, MEDIA_TYPES.xlsx);
}
