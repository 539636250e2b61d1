import { uniqBy } from "es-toolkit";
import { ArrowUp, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { isFinalPrize, type PrizeDocument } from "@/lib/campaigns/document/prize";
import { roundName } from "@/lib/campaigns/round-name";
import { prizeSentence } from "@/lib/prizes/sentence";
import { Button, IconButton } from "@/lib/ui/staff/button";
import { useProblems } from "@/lib/ui/staff/field";
import {
  type Choice,
  ChecksField,
  NumberField,
  SelectField,
  SwitchField,
  TextField,
} from "@/lib/ui/staff/fields";
import { ImageField } from "@/lib/ui/staff/image-field";
import { type Lens, moveItem, removeAt } from "@/lib/ui/staff/lens";
import { Card, Columns, Notice } from "@/lib/ui/staff/surfaces";
import { useRead } from "../../../../../use-action";
import { readPromotions } from "../../../../promotions/actions";
import { PromotionDialog } from "../../../../promotions/dialog";
import { useEditing } from "../../context";
import { choicesOf, useSegmentChoices } from "../choices";
import { WindowFields } from "../date-field";
import { ConditionFields } from "./condition";

function FurtherSettings({ prize }: { prize: Lens<PrizeDocument> }): ReactNode {
  const { rounds } = useEditing().document.value;
  const chosen = prize.at("rounds");
  return (
    <details>
      <summary className="py-1 font-semibold text-brand">Wording, rounds and dates</summary>
      <div className="mt-3 flex flex-col gap-4">
        <Columns>
          <TextField label="Internal name" field={prize.at("name")} />
          <TextField
            label="Title for players"
            optional
            hint="Empty: the promotion's name."
            field={prize.at("title")}
          />
          <ImageField label="Image" field={prize.at("image")} />
          <NumberField
            label="Hours to accept"
            optional
            min={0.01}
            step="any"
            placeholder="For ever"
            hint="After that its stock returns."
            field={prize.at("acceptWithinHours")}
          />
          <WindowFields of={prize} whenEmpty={["with the campaign", "with the campaign"]} />
        </Columns>
        {(rounds.length > 1 || chosen.value) && (
          <ChecksField
            label="Only in these rounds"
            hint="None ticked: every round."
            choices={rounds.map((round, index) => ({
              value: round.id,
              label: roundName(round, index),
            }))}
            field={{ ...chosen, set: (ids) => chosen.set(ids?.length ? ids : undefined) }}
          />
        )}
      </div>
    </details>
  );
}

interface Props {
  prize: Lens<PrizeDocument>;
  index: number;
  open: boolean;
  onToggle(open: boolean): void;
}

export function PrizeEditor({ prize, index, open, onToggle }: Props): ReactNode {
  const { document, review } = useEditing();
  const [creating, setCreating] = useState(false);
  const [segments, promotions] = [
    useSegmentChoices(),
    choicesOf(useRead("promotions", readPromotions, null).data),
  ];
  const outcomes = uniqBy(
    Object.values(review?.traits ?? {}).flatMap((traits) => traits.outcomes ?? []),
    ({ id }) => id,
  ).map(({ id, label }) => ({ value: id, label: label || id }));
  const labelIn = (choices: Choice[], key?: string): string | undefined =>
    choices.find(({ value }) => value === key)?.label ?? (key || undefined);
  const { segment, promotion, when, perRound, name } = prize.value;
  const isFreeForAll = document.value.players === "guest" && !document.value.kioskOnly;
  const problems = useProblems(prize.path).filter(
    ({ warning, path }) =>
      !open || warning || /\.(when\.solved|when\.ranks|perRound|rounds\.\d+)$/.test(path),
  );

  return (
    <div role="group" aria-label={name}>
      <Card
        title={prizeSentence(prize.value, {
          segment: labelIn(segments, segment),
          promotion: labelIn(promotions, promotion),
          outcome: labelIn(outcomes, when.outcome),
        })}
        description={name}
        actions={
          <>
            <Button aria-expanded={open} onClick={() => onToggle(!open)}>
              {open ? "Done" : "Edit"}
            </Button>
            <IconButton
              label="Move up"
              icon={ArrowUp}
              disabled={index === 0}
              onClick={() => moveItem(document.at("prizes"), index, index - 1)}
            />
            <IconButton
              label="Delete prize"
              icon={Trash2}
              onClick={() => removeAt(document.at("prizes"), index)}
            />
          </>
        }
      >
        {problems.map(({ path, message, warning }) => (
          <Notice key={path + message} tone={warning ? "warning" : "bad"}>
            {message}
          </Notice>
        ))}
        {open && (
          <>
            <Columns>
              <div className="flex items-start gap-2">
                <SelectField
                  label="Promotion"
                  none="Choose…"
                  choices={promotions}
                  field={{
                    ...prize.at("promotion"),
                    set: (key = "") => prize.at("promotion").set(key),
                  }}
                />
                <Button
                  icon={Plus}
                  aria-label="New promotion"
                  className="mt-6"
                  onClick={() => setCreating(true)}
                >
                  New
                </Button>
              </div>
              <SelectField
                label="For"
                none="Everybody"
                hint="A player in several segments plays under that of the first prize."
                choices={segments}
                field={prize.at("segment")}
              />
              <ConditionFields when={prize.at("when")} outcomes={outcomes} />
              <NumberField
                label="Most in a round"
                optional
                min={1}
                placeholder="No limit"
                field={prize.at("maxPerRound")}
              />
              <NumberField
                label="Most for a player"
                optional
                min={1}
                placeholder="Once in each round"
                field={prize.at("maxPerPlayer")}
              />
              {(isFinalPrize(prize.value) || perRound) && (
                <SwitchField
                  label="Give it for each round"
                  hint="Otherwise once, when the campaign is finalised."
                  field={prize.at("perRound")}
                />
              )}
            </Columns>
            <FurtherSettings prize={prize} />
          </>
        )}
      </Card>
      {creating && (
        <PromotionDialog
          type={isFreeForAll && !isFinalPrize(prize.value) ? "item" : "codes"}
          onClose={() => setCreating(false)}
          onDone={({ key }) => prize.at("promotion").set(key)}
        />
      )}
    </div>
  );
}
