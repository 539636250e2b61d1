import { memoize } from "es-toolkit";
import { type CellValue, formatValue, read } from "hucre";
import { type Table, Unreadable } from "@/lib/engine/reader";
import { rowOf } from "./rows";

/** The container of old Excel files, and of new ones that are locked. */
export const isCompoundFile = (bytes: Uint8Array): boolean =>
  Buffer.from(bytes.subarray(0, 4)).toString("hex") === "d0cf11e0";

/** A cell as the spreadsheet shows it: 7 formatted as 007 is "007", and 0.5 as a percentage is "50%". */
function shown(value: CellValue, format = "General"): string {
  if (value === null || typeof value === "string") return value ?? "";
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  // A spreadsheet keeps 15 digits, so a longer number is shown as the rounded one that it is.
  if (typeof value === "number" && Math.abs(value) >= 1e15)
    return value.toExponential().toUpperCase();
  if (!/^(General|@)$/i.test(format)) return formatValue(value, format);
  return value instanceof Date
    ? value.toISOString().slice(0, 10)
    : String(Number(value.toPrecision(15)));
}

function refuse({ name }: Error): never {
  throw new Unreadable(
    name === "EncryptedFileError"
      ? "This workbook is locked with a password. Save a copy without one."
      : "This is not a workbook that can be read, or it is damaged. Save it as .xlsx or .csv.",
  );
}

export async function workbookTables(bytes: Uint8Array): Promise<[Table, ...Table[]]> {
  const { sheets } = await read(bytes, { readStyles: true }).catch(refuse);
  const [first, ...others] = sheets
    .filter(({ hidden, veryHidden }) => !hidden && !veryHidden)
    .map(({ name, rows, cells }) => ({
      name,
      rows: memoize(() =>
        rows.flatMap((values, row) =>
          rowOf(
            row + 1,
            values.map((value, col) => shown(value, cells?.get(`${row},${col}`)?.style?.numFmt)),
          ),
        ),
      ),
    }))
    .filter(({ rows }) => rows().length > 0);
  if (!first) throw new Unreadable("This workbook is empty.");
  return [first, ...others];
}
