import type { ReactNode } from "react";
import type { DetailsForm as Form } from "@/lib/campaigns/document/details";
import { usePage } from "./page-context";
import { FieldError, Input, Submit } from "./parts";

const CONTACT = [
  { name: "name", type: "text", autoComplete: "name" },
  { name: "email", type: "email", autoComplete: "email" },
  { name: "phone", type: "tel", autoComplete: "tel" },
] as const;

export function DetailsForm({ form }: { form: Form }): ReactNode {
  const { stage, screen, t } = usePage();
  const labelOf = (label: string, required: boolean): string =>
    required ? label : t("details.optional", { label });
  // A shared device must not offer one guest's details to the next.
  const remembering = (autoComplete: string): string => (stage.sharedDevice ? "off" : autoComplete);
  return (
    <>
      <h1 className="text-3xl font-extrabold">{t("details.title")}</h1>
      <input type="hidden" name="form" value="yes" />
      <input type="hidden" name="nickname" value={screen.typed?.nickname ?? ""} />
      {CONTACT.filter(({ name }) => form[name] !== "off").map(({ name, type, autoComplete }) => (
        <Input
          key={name}
          name={name}
          type={type}
          autoComplete={remembering(autoComplete)}
          required={form[name] === "required"}
          label={labelOf(t(`details.${name}`), form[name] === "required")}
        />
      ))}
      {form.fields.map(({ id, label, required }) => (
        <Input
          key={id}
          name={`fields.${id}`}
          autoComplete="off"
          required={required}
          label={labelOf(label, required)}
        />
      ))}
      {form.consents.map(({ id, text, required }) => (
        <div key={id} className="text-start">
          <label className="flex min-h-11 cursor-pointer items-center gap-3">
            <input
              type="checkbox"
              name={`consents.${id}`}
              required={required}
              defaultChecked={Boolean(screen.typed?.[`consents.${id}`])}
              aria-describedby={`consent-${id}`}
              className="size-6 shrink-0 accent-brand"
            />
            <span dir="auto">{labelOf(text, required)}</span>
          </label>
          <FieldError id={`consent-${id}`} name={`consents.${id}`} />
        </div>
      ))}
      {screen.attempt ? (
        <Submit name="details">{t("details.submit")}</Submit>
      ) : (
        <Submit name="start" value={screen.round?.id}>
          {t("details.submit")}
        </Submit>
      )}
    </>
  );
}
