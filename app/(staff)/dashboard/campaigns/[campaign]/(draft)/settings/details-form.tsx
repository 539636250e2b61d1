import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import type { DetailsForm } from "@/lib/campaigns/document/details";
import { newId } from "@/lib/engine/fields";
import { Button, IconButton } from "@/lib/ui/staff/button";
import { SelectField, SwitchField, TextField } from "@/lib/ui/staff/fields";
import { append, itemsOf, type Lens, removeAt, withDefault } from "@/lib/ui/staff/lens";
import { Card, Columns } from "@/lib/ui/staff/surfaces";
import { useEditing } from "../../context";

const NEW_FORM: DetailsForm = {
  when: "after",
  name: "optional",
  email: "required",
  phone: "off",
  fields: [],
  consents: [],
};

const ASKED = [
  { value: "off", label: "Not asked" },
  { value: "optional", label: "Optional" },
  { value: "required", label: "Required" },
] as const;

function Extra({
  label,
  text,
  required,
  onRemove,
}: {
  label: string;
  text: Lens<string>;
  required: Lens<boolean>;
  onRemove(): void;
}): ReactNode {
  return (
    <div role="group" aria-label={label} className="flex flex-wrap items-end gap-2">
      <div className="flex flex-1 basis-56">
        <TextField label={label} field={text} />
      </div>
      <div className="pb-1.5">
        <SwitchField label="Required" field={required} />
      </div>
      <IconButton label="Remove" icon={X} onClick={onRemove} />
    </div>
  );
}

export function DetailsFormCard(): ReactNode {
  const details = useEditing().document.at("details");
  const form = withDefault(details, NEW_FORM);
  const [fields, consents] = [form.at("fields"), form.at("consents")];
  return (
    <Card
      title="Details form"
      description="Asked once of each player."
      actions={
        <SwitchField
          label="Ask for details"
          field={{
            value: Boolean(details.value),
            set: (on) => details.set(on ? NEW_FORM : undefined),
          }}
        />
      }
    >
      {details.value && (
        <>
          <Columns>
            <SelectField
              label="When"
              choices={[
                { value: "before", label: "Before the game" },
                { value: "after", label: "After the game" },
              ]}
              field={form.at("when")}
            />
            <SelectField label="Player's name" choices={ASKED} field={form.at("name")} />
            <SelectField label="Email address" choices={ASKED} field={form.at("email")} />
            <SelectField label="Mobile number" choices={ASKED} field={form.at("phone")} />
          </Columns>
          {itemsOf(fields).map((field, index) => (
            <Extra
              key={field.value.id}
              label={`Field ${index + 1}`}
              text={field.at("label")}
              required={field.at("required")}
              onRemove={() => removeAt(fields, index)}
            />
          ))}
          {itemsOf(consents).map((consent, index) => (
            <Extra
              key={consent.value.id}
              label={`Consent ${index + 1}`}
              text={consent.at("text")}
              required={consent.at("required")}
              onRemove={() => removeAt(consents, index)}
            />
          ))}
          <div className="flex flex-wrap gap-2">
            <Button
              icon={Plus}
              onClick={() => append(fields, { id: newId(), label: "", required: false })}
            >
              Add a field
            </Button>
            <Button
              icon={Plus}
              onClick={() => append(consents, { id: newId(), text: "", required: false })}
            >
              Add a consent box
            </Button>
          </div>
        </>
      )}
    </Card>
  );
}
