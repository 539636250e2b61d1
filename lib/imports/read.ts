import { type Decided, type Reader, type Reading, Unreadable } from "@/lib/engine/reader";
import { gameReaders } from "@/lib/games/readers";
import { sourceOf } from "./source";

const readers: Record<string, () => Promise<{ read: Reader }>> = {
  ...gameReaders,
  list: () => import("./list"),
  fixtures: () => import("./fixtures"),
};

const FILE_TYPES = Object.keys(readers);

export interface Upload {
  as: string;
  bytes: Uint8Array;
  decided: Decided;
}

/** Throws `Unreadable`, with the cause, for a file of which nothing can be used. */
export async function readFile({ as, bytes, decided }: Upload): Promise<Reading> {
  if (!FILE_TYPES.includes(as))
    throw new Unreadable(`Read it as one of: ${FILE_TYPES.join(", ")}.`);
  const { read } = await readers[as]!();
  return read(sourceOf(bytes), decided);
}
