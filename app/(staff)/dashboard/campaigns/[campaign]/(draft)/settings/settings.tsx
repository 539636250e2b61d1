"use client";

import type { ReactNode } from "react";
import {
  ChecksField,
  NumberField,
  SelectField,
  SwitchField,
  TextField,
} from "@/lib/ui/staff/fields";
import { Card, Columns } from "@/lib/ui/staff/surfaces";
import { useRead } from "../../../../../use-action";
import { readLobbies } from "../../../../lobbies/actions";
import { useZoneChoices } from "../../../../use-zone-choices";
import { useEditing } from "../../context";
import { choicesOf, LANGUAGE_CHOICES, useSegmentChoices } from "../choices";
import { WindowFields } from "../date-field";
import { DetailsFormCard } from "./details-form";
import { PauseCard } from "./pause";

const PLAYERS = [
  { value: "guest", label: "Guests: anyone with the link" },
  { value: "email", label: "Email: whoever confirms a code" },
  { value: "invite", label: "Invited: whoever has a personal link" },
  { value: "token", label: "Your customers, by a signed token" },
] as const;

function Audience(): ReactNode {
  const { document } = useEditing();
  const segments = useSegmentChoices();
  const isGuest = document.value.players === "guest";
  const { defaultSegment, excludedSegments, externalLimits, kioskOnly } = document.value;
  return (
    <Card title="Who plays">
      <Columns>
        <SelectField
          label="Players"
          choices={PLAYERS}
          hint={
            isGuest &&
            "A guest can come back as a new guest, so guests cannot win limited prizes on the spot."
          }
          field={document.at("players")}
        />
        <SelectField
          label="Lobby"
          hint="It holds the secret for tokens, and the sites that may embed the game."
          choices={choicesOf(useRead("lobbies", readLobbies, null).data)}
          field={document.at("lobby")}
        />
        {(!isGuest || defaultSegment) && (
          <SelectField
            label="Default segment"
            none="Everybody"
            hint="Only its players, and those of a prize's segment, may play."
            choices={segments}
            field={document.at("defaultSegment")}
          />
        )}
        {(!isGuest || excludedSegments.length > 0) && (
          <ChecksField
            label="Excluded segments"
            hint={
              segments.length > 0 ? "Exclusion always wins." : "Create segments under Segments."
            }
            choices={segments}
            field={document.at("excludedSegments")}
          />
        )}
        {(isGuest || kioskOnly) && (
          <SwitchField
            label="Kiosk only"
            hint="It is played only on paired devices, so guests can win limited prizes."
            field={document.at("kioskOnly")}
          />
        )}
        {isGuest && (
          <NumberField
            label="Seconds before an idle kiosk starts again"
            min={5}
            max={600}
            field={document.at("kioskIdleSeconds")}
          />
        )}
        <SwitchField
          label="List it in the lobby"
          hint="Otherwise only its own link leads to it."
          field={document.at("listed")}
        />
        {(!isGuest || externalLimits) && (
          <SwitchField
            label="External limits"
            hint="Every attempt spends a turn, won as a prize or given through the API."
            field={document.at("externalLimits")}
          />
        )}
      </Columns>
    </Card>
  );
}

function Pages(): ReactNode {
  const { document } = useEditing();
  const leaderboard = document.at("leaderboard");
  return (
    <Card title="Pages">
      <Columns>
        <SelectField
          label="Leaderboard"
          none="Automatic"
          hint="Automatic hides it where scores are kept from players."
          choices={[
            { value: "true", label: "Shown" },
            { value: "false", label: "Hidden" },
          ]}
          field={{
            path: leaderboard.path,
            value: leaderboard.value?.toString(),
            set: (value) => leaderboard.set(value ? value === "true" : undefined),
          }}
        />
        <SelectField
          label="Rounds are shown as"
          choices={[
            { value: "list", label: "A list" },
            { value: "calendar", label: "A calendar of doors" },
          ]}
          field={document.at("layout")}
        />
      </Columns>
      <TextField
        label="Rules"
        optional
        rows={4}
        hint="Plain text or HTML. Scripts, styles and frames are removed."
        field={document.at("rules")}
      />
      <TextField
        label="How to play"
        optional
        rows={2}
        hint="Empty: written from the game's settings."
        field={document.at("howToPlay")}
      />
      <TextField
        label="Link on Thank You"
        optional
        type="url"
        placeholder="https://"
        hint="Its button's words are under Texts."
        field={document.at("thankYouLink")}
      />
    </Card>
  );
}

export function SettingsTab(): ReactNode {
  const { document } = useEditing();
  const zones = useZoneChoices();
  return (
    <>
      <Card title="Campaign">
        <TextField label="Name" field={document.at("name")} />
        <TextField label="Subtitle" optional field={document.at("subtitle")} />
        <Columns>
          <WindowFields of={document} whenEmpty={["once published", "never"]} />
          <SelectField
            label="Time zone"
            hint="Every date and time slot is in this zone."
            choices={zones}
            field={document.at("timezone")}
          />
          <SelectField
            label="Language"
            choices={LANGUAGE_CHOICES}
            field={document.at("language")}
          />
        </Columns>
      </Card>
      <Audience />
      <Pages />
      <DetailsFormCard />
      <Card title="Personal data">
        <NumberField
          label="Days to keep it"
          optional
          min={1}
          max={3650}
          placeholder="For ever"
          hint="Counted from the campaign's end or, if it has none, from a player's last play. IDs, names and details are then erased. Figures stay."
          field={document.at("retentionDays")}
        />
      </Card>
      <PauseCard />
    </>
  );
}
