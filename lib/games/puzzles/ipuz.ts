import { attempt } from "es-toolkit";
import { z } from "zod";
import { Unreadable } from "@/lib/engine/reader";

export const isIpuz = (text: string): boolean => /^\s*(ipuz\s*\(\s*)?\{/.test(text);

/** The format lets a file write any label or value as a number or as a string. */
export const scalar = z.union([z.string(), z.number()]).transform(String);

const kinds = z.object({ kind: z.array(z.string()).min(1) });

/** What a file from outside holds, or a refusal that names the first part that is amiss. */
export function shaped<Shape>(schema: z.ZodType<Shape>, value: unknown): Shape {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const path = error.issues[0]!.path.join(".");
  throw new Unreadable(`This file is damaged: "${path}" is missing or cannot be read.`);
}

/** `wanted` matches the kinds to take, such as "crossword/crypticcrossword". */
export function parseIpuz<Shape>(
  text: string,
  wanted: { name: string; kinds: RegExp },
  schema: z.ZodType<Shape>,
): Shape {
  const json = text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);
  const [broken, file] = attempt<unknown, Error>(() => JSON.parse(json));
  if (broken) throw new Unreadable("This file is damaged or incomplete: it is not valid JSON.");
  const named = shaped(kinds, file).kind.flatMap(
    (address) => /ipuz\.org\/([\w/]{1,60})/.exec(address)?.[1] ?? [],
  );
  const other = named.length > 0 ? named.find((kind) => !wanted.kinds.test(kind)) : "unknown";
  if (other) throw new Unreadable(`This puzzle's kind is "${other}", not ${wanted.name}.`);
  return shaped(schema, file);
}
