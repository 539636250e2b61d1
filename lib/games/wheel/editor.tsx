import { ArrowDown, ArrowUp, ChartPie, Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { newId } from "@/lib/engine/fields";
import { Button, IconButton } from "@/lib/ui/staff/button";
import type { EditorProps } from "@/lib/ui/staff/editor";
import { NumberField, SelectField, SwitchField, TextField } from "@/lib/ui/staff/fields";
import { append, itemsOf, type Lens, moveItem, removeAt } from "@/lib/ui/staff/lens";
import { Card, Columns, Empty, Notice } from "@/lib/ui/staff/surfaces";
import { type Config, MAX_SLICES, MAX_WEIGHT, type Slice } from "./config";
import { totalWeight } from "./draw";

const LOOKS = [
  { value: "wheel", label: "Wheel" },
  { value: "scratch-card", label: "Scratch card" },
] as const;

const percent = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 3 });

export function Settings({ game }: EditorProps<Config>): ReactNode {
  return (
    <Card title="Look and sound">
      <Columns>
        <SelectField
          label="Shown as"
          hint="The odds are the same either way. Default: wheel."
          field={game.at("look")}
          choices={LOOKS}
        />
        <SwitchField
          label="Sound"
          hint="The wheel's ticks, and a chime at the result. Default: on."
          field={game.at("sound")}
        />
      </Columns>
    </Card>
  );
}

function SliceRow({ slices, index }: { slices: Lens<Slice[]>; index: number }): ReactNode {
  const slice = itemsOf(slices)[index]!;
  const name = `slice ${index + 1}`;
  return (
    <li className="flex flex-wrap items-start gap-2">
      <div className="flex grow basis-48">
        <TextField
          label={`Label of ${name}`}
          hideLabel
          placeholder="Label"
          field={slice.at("label")}
        />
      </div>
      <div className="w-24">
        <NumberField
          label={`Weight of ${name}`}
          hideLabel
          field={slice.at("weight")}
          min={0}
          max={MAX_WEIGHT}
          step="any"
        />
      </div>
      <span className="min-w-14 py-2 text-end font-bold text-brand tabular-nums">
        <span className="sr-only">Chance: </span>
        {percent.format(slice.value.weight / (totalWeight(slices.value) || 1))}
      </span>
      <div className="ms-auto flex">
        <IconButton
          label={`Move ${name} up`}
          icon={ArrowUp}
          disabled={index === 0}
          onClick={() => moveItem(slices, index, index - 1)}
        />
        <IconButton
          label={`Move ${name} down`}
          icon={ArrowDown}
          disabled={index === slices.value.length - 1}
          onClick={() => moveItem(slices, index, index + 1)}
        />
        <IconButton
          label={`Remove ${name}`}
          icon={Trash2}
          onClick={() => removeAt(slices, index)}
        />
      </div>
    </li>
  );
}

export function Content({ game }: EditorProps<Config>): ReactNode {
  const slices = game.at("slices");
  const addButton = (
    <Button
      look="primary"
      icon={Plus}
      disabled={slices.value.length >= MAX_SLICES}
      onClick={() => append(slices, { id: newId(), label: "", weight: 1 })}
    >
      Add slice
    </Button>
  );
  if (slices.value.length === 0)
    return (
      <Empty icon={ChartPie} title="No slices yet" action={addButton}>
        Add a slice for each prize, and at least one that wins nothing.
      </Empty>
    );
  return (
    <Card
      title="Slices"
      description="Each has a label and a weight, which sets its chance. Players see slices of equal size, and never the weights."
      actions={addButton}
    >
      <div aria-hidden className="-mb-3 hidden gap-2 pe-29 font-semibold @lg:flex">
        <span className="grow">Label</span>
        <span className="w-24">Weight</span>
        <span className="w-14 text-end">Chance</span>
      </div>
      <ol className="grid gap-2">
        {slices.value.map(({ id }, index) => (
          <SliceRow key={id} slices={slices} index={index} />
        ))}
      </ol>
      <Notice>
        Give slices their prizes on the Prizes tab, and leave at least one without. When a prize
        runs out or does not apply to a player, its chance goes to the slices without a prize.
      </Notice>
    </Card>
  );
}
