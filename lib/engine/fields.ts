import { deburr, kebabCase } from "es-toolkit";
import { z } from "zod";

/** Short, and random so that it says nothing of what it names. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => (byte % 36).toString(36)).join(
    "",
  );

/** A name as it can stand in an address. Empty if it has no Latin letter or digit. */
export const slugOf = (name: string): string =>
  kebabCase(deburr(name).replace(/[^\w -]/g, "")).slice(0, 48);

export const identifier = z.string().regex(/^[A-Za-z0-9][\w-]{0,63}$/, {
  error: "Use up to 64 letters, digits, hyphens and underscores.",
  abort: true,
});

/** An ID that is made when the document is first saved, and then kept. */
export const permanentId = identifier.default(newId).meta({ default: undefined });

/** Quotes, brackets and spaces are left out so that the address is safe in CSS as well. */
export const image = z
  .string()
  .max(2000)
  .regex(
    /^(\/assets\/|\/packs\/|https:\/\/)[^\s"'()<>\\]+$/,
    "Use an uploaded image or an https address.",
  );

export const link = z
  .url({ protocol: /^https?$/, error: "Use a full address, such as https://example.com." })
  .max(2000);

export const shortText = z.string().max(200, "Use at most 200 characters.");
export const longText = z.string().max(5000, "Use at most 5,000 characters.");

/** A numeric setting. The schema and the dashboard's slider both read it. */
export interface Range {
  min: number;
  max: number;
  step: number;
  default: number;
}

export function inRange({ min, max, step, default: preset }: Range): z.ZodDefault<z.ZodNumber> {
  const error = `Use a number from ${min} to ${max}, in steps of ${step}.`;
  return z
    .number({ error })
    .min(min, { error, abort: true })
    .max(max, { error, abort: true })
    .multipleOf(step, error)
    .default(preset);
}

/** A list whose items are told apart by their `id`. */
export function listWithIds<Item extends z.ZodType<{ id: string }>>(
  item: Item,
  max: number,
): z.ZodArray<Item> {
  return z
    .array(item)
    .max(max, `Use at most ${max.toLocaleString("en")}.`)
    .superRefine((items, context) => {
      const seen = new Set<string>();
      for (const [index, { id }] of items.entries()) {
        if (seen.has(id)) {
          context.addIssue({
            code: "custom",
            path: [index, "id"],
            message: `The ID "${id}" is used twice.`,
          });
        }
        seen.add(id);
      }
    });
}
