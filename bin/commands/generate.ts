import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { z } from "zod";
import { generateMany, order } from "@/lib/generation/order";
import { readWordFile } from "@/lib/generation/word-file";
import { parse } from "@/lib/runtime/failure";

const wholeNumber = z.coerce
  .number("Use a whole number.")
  .int("Use a whole number.")
  .min(1, "Use 1 or more.");

const commandLine = z.looseObject({
  words: z.string().optional(),
  size: wholeNumber.optional(),
  count: wholeNumber.max(100_000, "Use at most 100,000."),
  seed: z.string().default(randomUUID),
});

export async function runGenerate(kind: string, options: object): Promise<void> {
  const { words, count, seed, ...rest } = parse(commandLine, options);
  const wanted = parse(order, { ...rest, words: words && readWordFile(readFileSync(words)) });
  for await (const puzzle of generateMany({ kind, order: wanted, count, seed })) {
    if ("impossible" in puzzle) throw new Error(puzzle.impossible);
    console.log(JSON.stringify(puzzle));
  }
}
