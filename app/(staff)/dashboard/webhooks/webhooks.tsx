"use client";

import { Webhook } from "lucide-react";
import { type ReactNode, useState } from "react";
import { CopyField } from "@/lib/ui/staff/copy-field";
import { ChecksField, SelectField, SwitchField, TextField } from "@/lib/ui/staff/fields";
import { Badge } from "@/lib/ui/staff/surfaces";
import type { ShownWebhook, WebhookInput } from "@/lib/webhooks/endpoints";
import { EVENT_TYPES } from "@/lib/webhooks/event-types";
import { ActionButton, FormDialog } from "../../form";
import { useRead } from "../../use-action";
import { Collection } from "../collection";
import { keyFrom } from "../format";
import { readWebhooks, removeWebhook, saveWebhook } from "./actions";
import { Deliveries } from "./deliveries";

function WebhookDialog({
  webhook,
  taken,
  onClose,
}: {
  webhook?: ShownWebhook;
  taken: ShownWebhook[];
  onClose(): void;
}): ReactNode {
  return (
    <FormDialog<WebhookInput, ShownWebhook>
      title={webhook ? `Edit ${webhook.key}` : "New webhook"}
      initial={webhook ?? { url: "", events: ["award.accepted"], enabled: true }}
      action={(input) =>
        saveWebhook({
          ...input,
          key: webhook?.key ?? keyFrom(input.url.split("/")[2] ?? "", taken),
        })
      }
      submit="Save webhook"
      onClose={onClose}
    >
      {(form) => (
        <>
          <TextField label="Address" type="url" placeholder="https://" field={form.at("url")} />
          <ChecksField
            label="Events"
            choices={EVENT_TYPES.map((type) => ({ value: type, label: type }))}
            field={form.at("events")}
          />
          {webhook && (
            <>
              <CopyField
                label="Signing secret"
                hint="Any Standard Webhooks library checks a delivery with it."
                value={webhook.secret}
              />
              <SwitchField
                label="Switched on"
                hint="A reply of 410 Gone switches it off."
                field={form.at("enabled")}
              />
              <ActionButton
                className="self-start text-red-700"
                action={removeWebhook}
                input={webhook.key}
                onDone={onClose}
              >
                Delete it, with its log
              </ActionButton>
            </>
          )}
        </>
      )}
    </FormDialog>
  );
}

export function Webhooks(): ReactNode {
  const query = useRead("webhooks", readWebhooks, null);
  const webhooks = query.data ?? [];
  const [chosen, setChosen] = useState<string>();
  const logged = (webhooks.find(({ key }) => key === chosen) ?? webhooks[0])?.key;
  return (
    <Collection
      title="Webhooks"
      noun="webhook"
      description="Tell your own systems when someone finishes, wins or accepts a prize."
      icon={Webhook}
      query={query}
      editable
      columns={[
        { heading: "Address", cell: ({ url }) => <strong>{url}</strong> },
        { heading: "Events", cell: ({ events }) => events.join(", ") },
        {
          heading: "State",
          cell: ({ enabled }) =>
            enabled ? <Badge tone="good">On</Badge> : <Badge tone="bad">Off</Badge>,
        },
      ]}
      dialog={(webhook, onClose) => (
        <WebhookDialog webhook={webhook} taken={webhooks} onClose={onClose} />
      )}
    >
      {logged && (
        <>
          <div className="mt-4 max-w-md">
            <SelectField
              label="Deliveries to"
              choices={webhooks.map(({ key, url }) => ({ value: key, label: url }))}
              field={{ path: "log", value: logged, set: setChosen }}
            />
          </div>
          <Deliveries webhook={logged} />
        </>
      )}
    </Collection>
  );
}
