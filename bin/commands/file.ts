import { readFileSync, statSync } from "node:fs";
import type { Decided, Decision, Reading } from "@/lib/engine/reader";
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from "@/lib/imports/limits";
import { readFile } from "@/lib/imports/read";

const asOption = ({ id, label, options }: Decision): string =>
  `--say ${id}=${options.map(({ value }) => value).join("|")} (${label})`;

/** Where the dashboard would ask, a command refuses, and names the options that would answer. */
export async function readSurely(path: string, as: string, decided: Decided): Promise<Reading> {
  if (statSync(path).size > MAX_FILE_BYTES) throw new Error(FILE_TOO_LARGE);
  const {
    items,
    skipped,
    doubt,
    decisions = [],
  } = await readFile({ as, bytes: readFileSync(path), decided });
  const open = decisions.filter(({ value }) => value === undefined);
  if (doubt)
    throw new Error(`${doubt} ${(open.length > 0 ? open : decisions).map(asOption).join(" ")}`);
  return { items, skipped };
}

export const decidedIn = (said: string[] = []): Decided =>
  Object.fromEntries(said.map((pair) => pair.split(/=(.*)/)));
