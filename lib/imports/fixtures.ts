import type { Fixture } from "@/lib/engine/fixture";
import type { Reader } from "@/lib/engine/reader";
import { readFixtures } from "@/lib/feeds/read";

export const read: Reader<Fixture> = (source, { timezone = "UTC" }) => {
  const { items, skipped } = readFixtures(source.text(), timezone);
  return { items, skipped };
};
