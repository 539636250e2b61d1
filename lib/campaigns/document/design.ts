import { z } from "zod";
import { ASSET_SLOTS, COLOURS, FONTS, THEMES } from "@/lib/design/themes";
import { image } from "@/lib/engine/fields";

const namesOf = <Name extends string>(
  record: Record<Name, unknown>,
): z.ZodEnum<{ [Key in Name]: Key }> => z.enum(Object.keys(record) as [Name]);

export const design = z.strictObject({
  theme: namesOf(THEMES).default("festival"),
  colours: z
    .partialRecord(
      namesOf(COLOURS),
      z.string().regex(/^#[0-9a-f]{6}$/i, "Use a colour such as #5b34e0."),
    )
    .default({}),
  font: namesOf(FONTS).optional(),
  assets: z.partialRecord(namesOf(ASSET_SLOTS), image).default({}),
  library: z
    .array(image)
    .max(100)
    .default([])
    .describe("Further images, for use in CSS and rules."),
  css: z
    .string()
    .max(50_000, "Use at most 50,000 characters.")
    .refine(
      (css) => !/<\/style|<!--|<script/i.test(css),
      "CSS cannot hold HTML tags such as </style>.",
    )
    .optional(),
});

export type Design = z.output<typeof design>;
