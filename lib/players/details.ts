import { eq } from "drizzle-orm";
import { isUndefined, omitBy } from "es-toolkit";
import { z } from "zod";
import type { Db } from "@/db/client";
import { type Details, entrants } from "@/db/schema/players";
import type { DetailsForm } from "@/lib/campaigns/document/details";
import type { Round } from "@/lib/campaigns/plan";
import type { Problem } from "@/lib/engine/game";
import { invalid } from "@/lib/runtime/failure";
import { emailAddress } from "./email-codes";
import { addressHash } from "./identity";

const answer = z.string().trim().max(200, "Use at most 200 characters.");

export const detailsInput = z.strictObject({
  name: answer.optional(),
  email: emailAddress.optional(),
  phone: answer
    .regex(/^\+?(?:[ ()./-]*\d){5,20}[ )]*$/, "Use a phone number, such as +44 7700 900123.")
    .optional(),
  fields: z.record(z.string().max(64), answer).optional().describe("The form's own fields, by ID."),
  consents: z
    .array(z.string().max(64))
    .max(20)
    .optional()
    .describe("The IDs of the boxes that were ticked."),
});

export type DetailsInput = z.output<typeof detailsInput>;

/** An attempt that stays open until its answers come has no "after" at which its player is still there. */
export const asksFirst = (form: DetailsForm | undefined, round: Round | undefined): boolean =>
  Boolean(form && (form.when === "before" || round?.traits.gradedLater));

export const REQUIRED = "This is required.";

/** Holds what was given to the form, and stores each consent with the wording that was shown. */
export function checkedDetails(
  form: DetailsForm | undefined,
  { fields = {}, consents = [], ...contact }: DetailsInput,
  now: number,
): Details {
  if (!form) return contact;
  const missing = [
    ...(["name", "email", "phone"] as const).filter(
      (key) => form[key] === "required" && !contact[key],
    ),
    ...form.fields
      .filter(({ id, required }) => required && !fields[id])
      .map(({ id }) => `fields.${id}`),
    ...form.consents
      .filter(({ id, required }) => required && !consents.includes(id))
      .map(({ id }) => `consents.${id}`),
  ];
  if (missing.length > 0)
    throw invalid(missing.map((path): Problem => ({ path, message: REQUIRED })));
  return {
    ...contact,
    fields: Object.fromEntries(
      form.fields.flatMap(({ id }) => (fields[id] ? [[id, fields[id]]] : [])),
    ),
    consents: form.consents
      .filter(({ id }) => consents.includes(id))
      .map(({ id, text }) => ({ id, text, at: new Date(now).toISOString() })),
  };
}

/** What is given again replaces what was, and the rest stays. A consent keeps its first wording and time. */
export function amendedDetails(
  form: DetailsForm | undefined,
  old: Details | null,
  given: DetailsInput,
  now: number,
): Details {
  const { consents = [], fields, ...contact } = old ?? {};
  const merged = {
    ...contact,
    consents: consents.map(({ id }) => id),
    ...omitBy(given, isUndefined),
    fields: { ...fields, ...given.fields },
  };
  const checked = checkedDetails(form, merged, now);
  return {
    ...checked,
    consents: checked.consents?.map(
      (consent) => consents.find(({ id }) => id === consent.id) ?? consent,
    ),
  };
}

export async function storeDetails(db: Db, entrantId: number, details: Details): Promise<void> {
  await db
    .update(entrants)
    .set({ details, forgotten: false, address: details.email ? addressHash(details.email) : null })
    .where(eq(entrants.id, entrantId));
}
