import { ArrowDown, ArrowUp, Repeat, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { RoundDocument } from "@/lib/campaigns/document/round";
import { roundName } from "@/lib/campaigns/round-name";
import { Button, IconButton } from "@/lib/ui/staff/button";
import { Dialog } from "@/lib/ui/staff/dialog";
import { NumberField, SelectField, SwitchField, TextField } from "@/lib/ui/staff/fields";
import { ImageField } from "@/lib/ui/staff/image-field";
import { type Lens, moveItem, removeAt } from "@/lib/ui/staff/lens";
import { Card, Columns, Notice } from "@/lib/ui/staff/surfaces";
import { useCampaign, useEditing } from "../../context";
import { WindowFields } from "../date-field";
import { RepeatDialog } from "./repeat-dialog";

const UNTIL_ROUND = "round:";

function RetryLimits({ round }: { round: Lens<RoundDocument> }): ReactNode {
  const { rounds } = useEditing().document.value;
  const lock = round.at("lockUntil");
  const others = rounds.flatMap((other, index) =>
    other.id === round.value.id
      ? []
      : { value: UNTIL_ROUND + other.id, label: `The start of ${roundName(other, index)}` },
  );
  return (
    <>
      <NumberField
        label="Failed tries before a lock"
        min={1}
        max={1000}
        field={round.at("maxIncorrectAttempts")}
      />
      <NumberField
        label="Hours between tries"
        hint="Fractions are fine: 0.5 is half an hour."
        min={0}
        max={10_000}
        step="any"
        field={round.at("retryCooldownHours")}
      />
      <SelectField
        label="Locked until"
        hint="All but the first choice shut every round until then."
        choices={[
          { value: "endOfRound", label: "The end of this round" },
          { value: "endOfCampaign", label: "The end of the campaign" },
          ...others,
        ]}
        field={{
          path: lock.path,
          value: typeof lock.value === "string" ? lock.value : UNTIL_ROUND + lock.value.round,
          set: (value = "") =>
            lock.set(
              value === "endOfRound" || value === "endOfCampaign"
                ? value
                : { round: value.slice(UNTIL_ROUND.length) },
            ),
        }}
      />
    </>
  );
}

function Limits({ round }: { round: Lens<RoundDocument> }): ReactNode {
  const { kinds } = useCampaign();
  const { document, review } = useEditing();
  const { players, externalLimits } = document.value;
  const { passOrRetry, contest, gradedLater } = review?.traits[round.value.id] ?? {};
  const fixed =
    contest || gradedLater
      ? "Each player has one attempt at this game."
      : externalLimits && "Limits are external: every attempt spends a turn.";
  return (
    <Card title="Limits">
      {fixed && <Notice>{fixed}</Notice>}
      <Columns>
        {!fixed && passOrRetry && <RetryLimits round={round} />}
        {!fixed && !passOrRetry && (
          <NumberField
            label="Attempts"
            optional
            min={0}
            max={10_000}
            placeholder={players === "guest" ? "No limit" : "1"}
            hint="For each player. 0 is no limit."
            field={round.at("attempts")}
          />
        )}
        {(players !== "guest" || round.value.cost > 0) && (
          <NumberField
            label="Cost in points"
            hint="Paid once, at the first attempt."
            min={0}
            max={1_000_000_000}
            field={round.at("cost")}
          />
        )}
        {kinds.find(({ kind }) => kind === round.value.game.kind)?.hasArchive && (
          <SwitchField
            label="Keep it in the archive"
            hint="After its end it shows its solution, and can be played unranked and without prizes."
            field={round.at("archive")}
          />
        )}
      </Columns>
    </Card>
  );
}

export function RoundEditor({ round }: { round: Lens<RoundDocument> }): ReactNode {
  const { document, selectRound } = useEditing();
  const rounds = document.at("rounds");
  const index = rounds.value.indexOf(round.value);
  const name = roundName(round.value, index);
  const [dialog, setDialog] = useState<"repeat" | "delete">();
  const close = (): void => setDialog(undefined);

  function move(to: number): void {
    selectRound(round.value.id);
    moveItem(rounds, index, to);
  }

  return (
    <>
      <Card
        title={name}
        description={
          <>
            Its ID in the API is <code>{round.value.id}</code>.
          </>
        }
        actions={
          <>
            <Button icon={Repeat} onClick={() => setDialog("repeat")}>
              Repeat
            </Button>
            <IconButton
              label="Move up"
              icon={ArrowUp}
              disabled={index === 0}
              onClick={() => move(index - 1)}
            />
            <IconButton
              label="Move down"
              icon={ArrowDown}
              disabled={index === rounds.value.length - 1}
              onClick={() => move(index + 1)}
            />
            <IconButton label="Delete round" icon={Trash2} onClick={() => setDialog("delete")} />
          </>
        }
      >
        <TextField label="Round name" optional placeholder={name} field={round.at("name")} />
        <Columns>
          <WindowFields of={round} whenEmpty={["with the campaign", "with the campaign"]} />
          <TextField
            label="Description"
            optional
            rows={2}
            hint="On the round's card."
            field={round.at("description")}
          />
          <TextField
            label="Promo text"
            optional
            rows={2}
            hint="Above Start."
            field={round.at("promoText")}
          />
          <ImageField label="Image" field={round.at("image")} />
          <SwitchField
            label="Switched on"
            hint="Nothing of a round that is off reaches players."
            field={{
              value: !round.value.disabled,
              set: (on) => round.at("disabled").set(on ? undefined : true),
            }}
          />
        </Columns>
        <TextField
          label="Terms"
          optional
          rows={2}
          hint="Plain text or HTML."
          field={round.at("terms")}
        />
      </Card>
      <Limits round={round} />
      {dialog === "repeat" && <RepeatDialog round={round.value} onClose={close} />}
      {dialog === "delete" && (
        <Dialog title={`Delete ${name}?`} onClose={close}>
          <p>Its game goes with it. Attempts that were already made stay in Activity.</p>
          <Button look="danger" className="self-end" onClick={() => removeAt(rounds, index)}>
            Delete
          </Button>
        </Dialog>
      )}
    </>
  );
}
