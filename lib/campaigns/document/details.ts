import { z } from "zod";
import { listWithIds, longText, permanentId, shortText } from "@/lib/engine/fields";

const asked = z.enum(["off", "optional", "required"]);
const required = z.boolean().default(false);

export const detailsForm = z.strictObject({
  when: z.enum(["before", "after"]).default("after"),
  name: asked.default("off"),
  email: asked.default("off"),
  phone: asked.default("off"),
  fields: listWithIds(z.strictObject({ id: permanentId, label: shortText, required }), 20).default(
    [],
  ),
  consents: listWithIds(z.strictObject({ id: permanentId, text: longText, required }), 20).default(
    [],
  ),
});

export type DetailsForm = z.output<typeof detailsForm>;
