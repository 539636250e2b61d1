import { attempt } from "es-toolkit";
import type { z } from "zod";
import type { Problem } from "@/lib/engine/game";
import { invalid, invalidField, UNSTORABLE_TEXT } from "./failure";
import { findUnstorable } from "./unstorable";

function problemsOf(issue: z.core.$ZodIssue, within: PropertyKey[]): Problem[] {
  const path = [...within, ...issue.path];
  return issue.code === "unrecognized_keys"
    ? issue.keys.map((key) => ({
        path: [...path, key].join("."),
        message: "There is no such field.",
      }))
    : [{ path: path.join("."), message: issue.message }];
}

/** Listing every fault of a large input could take more memory than there is. */
const STOP_AT_FIRST: z.core.ParseContextInternal<z.core.$ZodIssue> = {
  async: false,
  abortEarly: true,
};
const isSmall = (input: unknown): boolean =>
  (attempt(() => JSON.stringify(input)?.length ?? 0)[1] ?? Infinity) < 200_000;

export function parse<Output>(
  schema: z.ZodType<Output>,
  input: unknown,
  ...within: string[]
): Output {
  const { data, error } = schema.safeParse(input, STOP_AT_FIRST);
  if (error) {
    const { issues } = isSmall(input) ? schema.safeParse(input).error! : error;
    throw invalid(issues.slice(0, 1000).flatMap((issue) => problemsOf(issue, within)));
  }
  const path = findUnstorable(data);
  if (path) throw invalidField([...within, ...path].join("."), UNSTORABLE_TEXT);
  return data;
}
