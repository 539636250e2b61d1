import type { Reader } from "@/lib/engine/reader";

/** The games' own files, by the name that `playbooth read --as` takes. */
export const gameReaders: Record<string, () => Promise<{ read: Reader }>> = {
  questions: () => import("./questions/read"),
};
