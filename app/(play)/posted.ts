import { z } from "zod";
import type { Posted } from "@/lib/screens/respond";

/** A form's text fields. Anything else that is sent to the action counts as an empty form. */
export function postedFields(form: unknown): Posted {
  const entries = [...(z.instanceof(FormData).safeParse(form).data ?? [])];
  return Object.fromEntries(
    entries.flatMap(([name, value]) =>
      typeof value === "string" ? [[name, value.replaceAll("\0", "")]] : [],
    ),
  );
}
