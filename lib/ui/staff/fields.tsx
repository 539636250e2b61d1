import clsx from "clsx";
import { type ComponentProps, type ReactNode, useId, useState } from "react";
import type { Range } from "@/lib/engine/fields";
import { Field, INPUT, type Labelled } from "./field";
import type { Lens } from "./lens";

/** The part of a lens that a control needs. It lets one control serve required and optional values. */
export type Bound<Value> = Pick<Lens<Value | undefined>, "value" | "path" | "set">;

interface TextProps
  extends
    Labelled,
    Pick<
      ComponentProps<"input">,
      "type" | "placeholder" | "autoComplete" | "autoFocus" | "disabled" | "list"
    > {
  field: Bound<string>;
  /** An emptied field is removed from the document. */
  optional?: boolean;
  /** Makes it a text area. */
  rows?: number;
  monospace?: boolean;
}

export function TextField({
  field,
  label,
  hideLabel,
  hint,
  optional,
  rows,
  monospace,
  ...input
}: TextProps): ReactNode {
  const shared = {
    value: field.value ?? "",
    dir: "auto",
    className: clsx(INPUT, monospace && "font-mono text-[0.8125rem]"),
    onChange: ({ target }: { target: { value: string } }) =>
      field.set(optional && !target.value ? undefined : target.value),
  };
  return (
    <Field {...{ label, hideLabel, hint }} path={field.path}>
      {(control) =>
        rows ? (
          <textarea rows={rows} placeholder={input.placeholder} {...control} {...shared} />
        ) : (
          <input {...input} {...control} {...shared} />
        )
      }
    </Field>
  );
}

interface NumberProps extends Labelled {
  field: Bound<number>;
  optional?: boolean;
  min?: number;
  max?: number;
  step?: number | "any";
  placeholder?: string;
  disabled?: boolean;
}

/** A number that the browser finds invalid stays in the box, with the reason, and out of the document. */
export function NumberField({
  field,
  label,
  hideLabel,
  hint,
  optional,
  ...input
}: NumberProps): ReactNode {
  const [refused, setRefused] = useState<{ text: string; why: string }>();
  return (
    <Field {...{ label, hideLabel, hint }} path={field.path} error={refused?.why}>
      {(control) => (
        <input
          type="number"
          required={!optional}
          className={INPUT}
          value={refused?.text ?? field.value ?? ""}
          onChange={({ target }) => {
            const { valid } = target.validity;
            setRefused(valid ? undefined : { text: target.value, why: target.validationMessage });
            if (valid) field.set(target.value ? target.valueAsNumber : undefined);
          }}
          {...input}
          {...control}
        />
      )}
    </Field>
  );
}

interface SliderProps extends Labelled {
  field: Bound<number>;
  range: Range;
  show?(value: number): string;
}

export function SliderField({ field, label, hint, range, show = String }: SliderProps): ReactNode {
  const value = field.value ?? range.default;
  return (
    <Field
      label={label}
      hint={
        <>
          {hint} Default: {show(range.default)}.
        </>
      }
      path={field.path}
      aside={<span className="font-bold text-brand tabular-nums">{show(value)}</span>}
    >
      {(control) => (
        <input
          type="range"
          className="h-6 w-full cursor-pointer"
          min={range.min}
          max={range.max}
          step={range.step}
          value={value}
          aria-valuetext={show(value)}
          onChange={({ target }) => field.set(target.valueAsNumber)}
          {...control}
        />
      )}
    </Field>
  );
}

interface SwitchProps extends Labelled {
  field: Pick<Bound<boolean>, "value" | "set">;
  disabled?: boolean;
}

export function SwitchField({ field, label, hideLabel, hint, disabled }: SwitchProps): ReactNode {
  const id = useId();
  return (
    <div className="flex items-start gap-3">
      <input
        id={id}
        type="checkbox"
        role="switch"
        checked={field.value ?? false}
        disabled={disabled}
        aria-describedby={hint ? `${id}-hint` : undefined}
        onChange={({ target }) => field.set(target.checked)}
        className="h-6 w-10 shrink-0 cursor-pointer appearance-none rounded-full bg-edge p-0.5 transition before:block before:size-5 before:rounded-full before:bg-white before:shadow before:transition checked:bg-brand checked:before:translate-x-4 disabled:cursor-not-allowed disabled:opacity-50"
      />
      <div className={clsx("pt-0.5", hideLabel && "sr-only")}>
        <label htmlFor={id} className="font-semibold">
          {label}
        </label>
        {hint && (
          <p id={`${id}-hint`} className="text-[0.8125rem] text-muted">
            {hint}
          </p>
        )}
      </div>
    </div>
  );
}

export interface Choice<Value extends string = string> {
  value: Value;
  label: string;
}

interface SelectProps<Value extends string> extends Labelled {
  field: Bound<Value>;
  choices: readonly Choice<Value>[];
  /** Names the choice that removes the field from the document. */
  none?: string;
  disabled?: boolean;
}

export function SelectField<Value extends string>({
  field,
  choices,
  none,
  disabled,
  ...labelled
}: SelectProps<Value>): ReactNode {
  const unlisted = field.value && !choices.some(({ value }) => value === field.value);
  return (
    <Field {...labelled} path={field.path}>
      {(control) => (
        <select
          className={INPUT}
          value={field.value ?? ""}
          disabled={disabled}
          onChange={({ target }) => field.set((target.value || undefined) as Value | undefined)}
          {...control}
        >
          {none && <option value="">{none}</option>}
          {unlisted && <option>{field.value}</option>}
          {choices.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface ChecksProps<Value extends string> extends Labelled {
  field: Bound<Value[]>;
  choices: readonly Choice<Value>[];
}

/** Any number of a few choices. */
export function ChecksField<Value extends string>({
  field,
  choices,
  label,
  hideLabel,
  hint,
}: ChecksProps<Value>): ReactNode {
  const chosen = field.value ?? [];
  const unlisted = chosen.filter((value) => !choices.some((choice) => choice.value === value));
  return (
    <fieldset className="min-w-0">
      <legend className={clsx("mb-1 font-semibold", hideLabel && "sr-only")}>{label}</legend>
      <div className="flex max-h-72 flex-wrap gap-1.5 overflow-y-auto">
        {[...choices, ...unlisted.map((value) => ({ value, label: value }))].map(
          ({ value, label }) => (
            <label
              key={value}
              className="flex min-h-9 cursor-pointer items-center gap-2 rounded-lg border border-line px-2.5 has-checked:border-brand has-checked:bg-brand-soft"
            >
              <input
                type="checkbox"
                checked={chosen.includes(value)}
                onChange={({ target }) =>
                  field.set(
                    target.checked ? [...chosen, value] : chosen.filter((other) => other !== value),
                  )
                }
              />
              {label}
            </label>
          ),
        )}
      </div>
      {hint && <p className="mt-1 text-[0.8125rem] text-muted">{hint}</p>}
    </fieldset>
  );
}
