import { randomUUID } from "node:crypto";
import { z } from "zod";
import { generateMany, order } from "@/lib/generation/order";
import { parse } from "@/lib/runtime/parse";
import { decidedIn, readSurely } from "./file";

const wholeNumber = z.coerce
  .number("Use a whole number.")
  .int("Use a whole number.")
  .min(1, "Use 1 or more.");

const commandLine = z.looseObject({
  words: z.string().optional(),
  say: z.array(z.string()).optional(),
  size: wholeNumber.optional(),
  count: wholeNumber.max(100_000, "Use at most 100,000."),
  seed: z.string().default(randomUUID),
});

export async function runGenerate(kind: string, options: object): Promise<void> {
  const { words, say, count, seed, ...rest } = parse(commandLine, options);
  const list = words ? await readSurely(words, "words", decidedIn(say)) : undefined;
  for (const { where, why } of list?.skipped ?? []) console.error(`${where} is skipped. ${why}`);
  const wanted = parse(order, { ...rest, words: list?.items });
  for await (const puzzle of generateMany({ kind, order: wanted, count, seed })) {
    if ("impossible" in puzzle) throw new Error(puzzle.impossible);
    console.log(JSON.stringify(puzzle));
  }
}
