import Papa from "papaparse";

export type Cell = string | number | boolean | undefined;

/** Without it, Excel reads UTF-8 as the local code page. */
const BYTE_ORDER_MARK = "\uFEFF";

/** Text that a spreadsheet would run as a formula. */
const FORMULA = /^[=+\-@\t\r]/;

export const csvLines = (rows: Cell[][]): string =>
  rows.length > 0 ? `${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n` : "";

/** Streams pages of rows as a download, reading the next only when the last has been sent. */
export function csvDownload(name: string, pages: AsyncIterable<Cell[][]>): Response {
  const encoder = new TextEncoder();
  const remaining = pages[Symbol.asyncIterator]();
  const body = new ReadableStream({
    start: (stream) => stream.enqueue(encoder.encode(BYTE_ORDER_MARK)),
    async pull(stream) {
      const { done, value } = await remaining.next();
      if (done) stream.close();
      else stream.enqueue(encoder.encode(csvLines(value)));
    },
  });
  return new Response(body, {
    headers: {
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": `attachment; filename="${name}.csv"`,
      "cache-control": "no-store",
    },
  });
}
