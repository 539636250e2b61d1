import { pick } from "es-toolkit";
import type { ReactNode } from "react";
import type { ShownPromotion } from "@/lib/prizes/promotions";
import { NumberField, SelectField, TextField } from "@/lib/ui/staff/fields";
import { ListImportField } from "@/lib/ui/staff/import/list-import-field";
import { Columns } from "@/lib/ui/staff/surfaces";
import { FormDialog } from "../../form";
import type { Outcome } from "../../outcome";
import { useRead } from "../../use-action";
import { savingList, useTransfer } from "../../use-transfer";
import { readCampaigns } from "../actions";
import { keyFrom } from "../format";
import { readPromotions } from "./actions";

export const TYPES = {
  codes: { label: "Codes, each given once", fields: ["codes"] },
  item: { label: "An item, or one shared code", fields: ["stock", "code"] },
  points: { label: "Points", fields: ["stock", "amount"] },
  turn: { label: "A turn on another campaign", fields: ["stock", "campaign"] },
  webhook: { label: "Delivered by webhook", fields: ["stock"] },
} as const;

type Typed = Omit<ShownPromotion, "key" | "awarded"> & { codes?: string[] };

interface Props {
  promotion?: ShownPromotion;
  /** The type that a new one starts as. */
  type?: Typed["type"];
  onClose(): void;
  onDone?(promotion: ShownPromotion): void;
}

export function PromotionDialog({ promotion, type = "codes", ...ending }: Props): ReactNode {
  const taken = useRead("promotions", readPromotions, null).data ?? [];
  const campaigns = useRead("campaigns", readCampaigns, null).data ?? [];
  const { run, progress } = useTransfer();
  const save = (typed: Typed): Promise<Outcome<ShownPromotion>> =>
    run(
      savingList("/dashboard/promotions/save", {
        key: promotion?.key ?? keyFrom(typed.name, taken),
        ...pick(typed, ["name", "type", "description", ...TYPES[typed.type].fields]),
      }),
    );

  return (
    <FormDialog<Typed, ShownPromotion>
      title={promotion ? `Edit ${promotion.name}` : "New promotion"}
      initial={promotion ?? { name: "", type }}
      action={save}
      submit="Save promotion"
      {...ending}
    >
      {(form) => {
        const { type } = form.value;
        return (
          <>
            <Columns>
              <TextField
                label="Name"
                hint="Winners see it, unless the prize has its own title."
                field={form.at("name")}
              />
              <SelectField
                label="Type"
                hint={
                  type === "webhook" &&
                  "Your own system gets award.accepted, and delivers the prize."
                }
                choices={Object.entries(TYPES).map(([value, { label }]) => ({
                  value: value as Typed["type"],
                  label,
                }))}
                field={form.at("type")}
              />
              {type === "item" && (
                <TextField
                  label="Shared code"
                  optional
                  hint="Shown to each winner on Accept."
                  field={form.at("code")}
                />
              )}
              {type === "points" && (
                <NumberField label="Points" min={1} field={form.at("amount")} />
              )}
              {type === "turn" && (
                <SelectField
                  label="Campaign"
                  none="Choose…"
                  choices={campaigns.map(({ slug, name }) => ({ value: slug, label: name }))}
                  field={form.at("campaign")}
                />
              )}
              {type !== "codes" && (
                <NumberField
                  label="Stock"
                  optional
                  min={0}
                  placeholder="No limit"
                  hint="The total ever to be given."
                  field={form.at("stock")}
                />
              )}
            </Columns>
            {type === "codes" && (
              <ListImportField
                label={promotion ? "Codes to add" : "Codes"}
                hint="One to a line. Codes are added and never removed, and a repeat is left out."
                field={form.at("codes")}
              />
            )}
            <TextField
              label="Description"
              optional
              rows={2}
              hint="Shown to the winner: what it is, and how to use it."
              field={form.at("description")}
            />
            {progress}
          </>
        );
      }}
    </FormDialog>
  );
}
