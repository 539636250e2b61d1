import { memoize } from "es-toolkit";
import { type Source, Unreadable } from "@/lib/engine/reader";
import { decodeText } from "@/lib/runtime/decode";
import { delimitedTables } from "./delimited";
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from "./limits";
import { isZip, unzip } from "./unzip";
import { isCompoundFile, workbookTables } from "./workbook";

export function sourceOf(bytes: Uint8Array): Source {
  if (bytes.length > MAX_FILE_BYTES) throw new Unreadable(FILE_TOO_LARGE);
  if (bytes.length === 0) throw new Unreadable("This file is empty.");
  const unzipped = memoize(() => (isZip(bytes) ? unzip(bytes) : undefined));
  const text = memoize(() => {
    const decoded = decodeText(Buffer.from(bytes));
    if (decoded.includes("\0")) throw new Unreadable("This is not a text file, or it is damaged.");
    return decoded.replace(/\r\n?/g, "\n").toWellFormed();
  });
  return {
    bytes,
    text,
    unzipped,
    tables: memoize(async () =>
      unzipped() || isCompoundFile(bytes) ? workbookTables(bytes) : delimitedTables(text()),
    ),
  };
}
