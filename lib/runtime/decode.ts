import { analyse } from "chardet";
import iconv from "iconv-lite";

/** A text file in whichever encoding it was saved. */
export const decodeText = (bytes: Buffer): string =>
  iconv.decode(bytes, analyse(bytes)[0]?.name ?? "utf8");
