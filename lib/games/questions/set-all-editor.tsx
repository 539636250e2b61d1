import { type ReactNode, useState } from "react";
import type { Range } from "@/lib/engine/fields";
import { Button } from "@/lib/ui/staff/button";
import { NumberField } from "@/lib/ui/staff/fields";
import type { Lens } from "@/lib/ui/staff/lens";

export const changeAll = <Item,>(
  questions: Lens<Item[]>,
  change: (position: number) => Partial<Item>,
): void =>
  questions.update((all) =>
    all.map((question, position) => ({ ...question, ...change(position) })),
  );

interface Props {
  label: string;
  range: Range;
  onSet(value: number): void;
}

/** Gives every question the same value of a number that each has for itself. */
export function SetForAll({ label, range, onSet }: Props): ReactNode {
  const [value, setValue] = useState(range.default);
  return (
    <div className="flex max-w-sm items-start gap-2">
      <NumberField
        label={label}
        min={range.min}
        max={range.max}
        field={{ value, path: label, set: (next = range.default) => setValue(next) }}
      />
      <Button className="mt-6" onClick={() => onSet(value)}>
        Set for all
      </Button>
    </div>
  );
}
