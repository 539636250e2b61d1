import { readFileSync, statSync } from "node:fs";
import { z } from "zod";
import { timezone } from "@/lib/campaigns/document/dates";
import { MAX_FEED_BYTES, readFixtures } from "@/lib/feeds/read";
import { decodeText } from "@/lib/runtime/decode";
import { parse } from "@/lib/runtime/failure";

const commandLine = z.object({ as: z.enum(["fixtures"], "Use fixtures."), timezone });

export function runRead(file: string, options: object): void {
  const { timezone } = parse(commandLine, options);
  if (statSync(file).size > MAX_FEED_BYTES) throw new Error("A file may hold at most 20 MB.");
  const { items, skipped } = readFixtures(decodeText(readFileSync(file)), timezone);
  console.log(JSON.stringify({ items, skipped }, null, 2));
}
