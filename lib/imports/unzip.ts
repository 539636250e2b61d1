import { unzipSync } from "fflate";
import { Unreadable } from "@/lib/engine/reader";
import { MAX_UNZIPPED_BYTES } from "./limits";

export const isZip = (bytes: Uint8Array): boolean =>
  Buffer.from(bytes.subarray(0, 4)).toString("latin1") === "PK\x03\x04";

/** No entry is given more room than it declares, so the declared sizes bound the memory. */
export function unzip(bytes: Uint8Array): Record<string, Uint8Array> {
  let declared = 0;
  try {
    unzipSync(bytes, { filter: ({ originalSize }) => !(declared += originalSize + 1) });
    if (declared <= MAX_UNZIPPED_BYTES) return unzipSync(bytes);
  } catch {
    throw new Unreadable("This file is damaged or incomplete. Save it again.");
  }
  throw new Unreadable("A file may hold at most 100 MB once it is unzipped.");
}
