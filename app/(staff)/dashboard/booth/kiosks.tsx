import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/lib/ui/staff/button";
import { SelectField, TextField } from "@/lib/ui/staff/fields";
import { Badge, Card } from "@/lib/ui/staff/surfaces";
import { ActionButton, FormDialog, Loaded } from "../../form";
import { LIVE, useRead } from "../../use-action";
import { useWorkspace } from "../workspace";
import { add, readKioskCampaigns, readKiosks, revoke } from "./actions";

/** The devices of one campaign or, without `slug`, of all. */
export function Kiosks({ slug }: { slug?: string }): ReactNode {
  const { url } = useWorkspace();
  const [adding, setAdding] = useState(false);
  const campaigns =
    useRead("kiosk campaigns", readKioskCampaigns, null, { enabled: !slug }).data ?? [];
  return (
    <Card
      title="Kiosks"
      description={
        <>
          Open <strong>{url}/kiosk</strong> on a tablet or a big screen, and type its code within
          ten minutes.
        </>
      }
      actions={
        <Button icon={Plus} onClick={() => setAdding(true)}>
          Pair a device
        </Button>
      }
    >
      <Loaded query={useRead("kiosks", readKiosks, null, LIVE)}>
        {(kiosks) => (
          <ul className="empty:hidden">
            {kiosks
              .filter((kiosk) => kiosk.slug === (slug ?? kiosk.slug))
              .map(({ id, name, campaign, pairingCode }) => (
                <li
                  key={id}
                  className="flex flex-wrap items-center gap-3 border-t border-line py-2"
                >
                  <span className="flex-1">
                    <strong>{name}</strong> <span className="text-muted">{!slug && campaign}</span>
                  </span>
                  {pairingCode ? (
                    <code className="text-xl font-bold tracking-widest">{pairingCode}</code>
                  ) : (
                    <Badge tone="good">Paired</Badge>
                  )}
                  <ActionButton action={revoke} input={id}>
                    Revoke
                  </ActionButton>
                </li>
              ))}
          </ul>
        )}
      </Loaded>
      {adding && (
        <FormDialog
          title="Pair a device"
          initial={{ slug: slug ?? "", name: "" }}
          action={add}
          submit="Get a code"
          onClose={() => setAdding(false)}
        >
          {(form) => (
            <>
              {!slug && (
                <SelectField
                  label="Campaign"
                  none="Choose…"
                  choices={campaigns.map(({ slug, name }) => ({ value: slug, label: name }))}
                  field={{ ...form.at("slug"), set: (chosen = "") => form.at("slug").set(chosen) }}
                />
              )}
              <TextField label="Device" placeholder="Left tablet" field={form.at("name")} />
            </>
          )}
        </FormDialog>
      )}
    </Card>
  );
}
