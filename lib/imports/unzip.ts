import Zip from "adm-zip";
import { sumBy } from "es-toolkit";
import { Unreadable } from "@/lib/engine/reader";
import { MAX_UNZIPPED_BYTES } from "./limits";

export const isZip = (bytes: Uint8Array): boolean =>
  Buffer.from(bytes.subarray(0, 4)).toString("latin1") === "PK\x03\x04";

/** Each entry is held to its checksum, and gets no more room than it declares. */
export function unzip(bytes: Uint8Array): Record<string, Uint8Array> {
  try {
    const entries = new Zip(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)).getEntries();
    if (
      sumBy(entries, ({ header }) => Math.max(header.size, header.compressedSize)) <=
      MAX_UNZIPPED_BYTES
    )
      return Object.fromEntries(
        entries.map((entry) => [
          entry.entryName,
          entry.header.size > 0 ? entry.getData() : new Uint8Array(),
        ]),
      );
  } catch {
    throw new Unreadable("This file is damaged, incomplete or locked. Save it again.");
  }
  throw new Unreadable("A file may hold at most 100 MB once it is unzipped.");
}
