import type { Reading } from "@/lib/engine/reader";
import { isAiken, readAiken } from "./aiken";
import { collect, type ReadQuestion } from "./draft";
import { readStarred } from "./starred";

/** The formats that people type. They need no library, so a browser reads them as they are typed. */
export const readTyped = (text: string): Reading<ReadQuestion> =>
  collect(isAiken(text) ? readAiken(text) : readStarred(text));
