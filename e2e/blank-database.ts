import { rmSync } from "node:fs";
import { join } from "node:path";
import { openDurably } from "@/db/embedded/durable";
import { scratchFolder } from "@/lib/testing/postgres";

/** Making an embedded database takes seconds, so the tests' servers copy one. */
export default async function setup() {
  const folder = (process.env.BLANK_DATA = scratchFolder());
  await (await openDurably(join(folder, "database"))).close();
  return () => rmSync(folder, { recursive: true });
}
