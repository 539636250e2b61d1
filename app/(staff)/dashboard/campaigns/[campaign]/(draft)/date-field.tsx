import { type ReactNode, useState } from "react";
import { asWallTime } from "@/lib/campaigns/time";
import { Field, INPUT, type Labelled } from "@/lib/ui/staff/field";
import type { Bound } from "@/lib/ui/staff/fields";
import type { Lens } from "@/lib/ui/staff/lens";
import { useEditing } from "../context";

/** A date in the campaign's time zone, with a time if it is not the whole day. */
export function DateField({ field, ...labelled }: Labelled & { field: Bound<string> }): ReactNode {
  const { timezone } = useEditing().document.value;
  const [date = "", time = ""] = asWallTime(field.value ?? "", timezone).split("T");
  // A date is empty while it is being retyped, and its time must outlast that.
  const [lastTime, setLastTime] = useState("");
  function set(day: string, at: string): void {
    setLastTime(at);
    field.set(day ? (at ? `${day}T${at}` : day) : undefined);
  }
  return (
    <Field {...labelled} path={field.path}>
      {(control) => (
        <div className="flex gap-2">
          <input
            type="date"
            max="8999-12-31"
            className={INPUT}
            value={date}
            onChange={({ target }) => set(target.value, date ? time : lastTime)}
            {...control}
          />
          <input
            type="time"
            aria-label={`Time: ${labelled.label}`}
            className={`${INPUT} max-w-32`}
            disabled={!date}
            value={time.slice(0, 5)}
            onChange={({ target }) => set(date, target.value)}
          />
        </div>
      )}
    </Field>
  );
}

export function WindowFields({
  of,
  whenEmpty,
}: {
  of: Lens<{ startsAt?: string; endsAt?: string }>;
  whenEmpty: [start: string, end: string];
}): ReactNode {
  return (
    <>
      <DateField label="Starts" hint={`Empty: ${whenEmpty[0]}.`} field={of.at("startsAt")} />
      <DateField
        label="Ends"
        hint={`Empty: ${whenEmpty[1]}. With no time, at the end of that day.`}
        field={of.at("endsAt")}
      />
    </>
  );
}
