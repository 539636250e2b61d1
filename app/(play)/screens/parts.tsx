import clsx from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";
import type { ShownRefusal } from "@/lib/screens/screen";
import { Button } from "@/lib/ui/play/button";
import { Icon, type IconName } from "@/lib/ui/play/icon";
import { usePage } from "./page-context";

export function Submit(props: ComponentProps<typeof Button> & { name: string }): ReactNode {
  return (
    <Button
      type="submit"
      look="primary"
      value=""
      {...props}
      className={clsx("group-aria-busy/page:opacity-70", props.className)}
    />
  );
}

/** HTML that the server has sanitised. */
export function Prose({ html }: { html: string }): ReactNode {
  return (
    <div
      dir="auto"
      className="pb-prose text-start wrap-anywhere"
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}

export function FieldError({ id, name }: { id: string; name: string }): ReactNode {
  const error = usePage().screen.errors?.[name];
  return (
    error && (
      <span id={id} role="alert" className="block text-sm font-bold text-warning">
        {error}
      </span>
    )
  );
}

export function Input({
  label,
  name,
  ...input
}: ComponentProps<"input"> & { label: string; name: string }): ReactNode {
  const { typed, errors } = usePage().screen;
  const id = useId();
  return (
    <div className="grid gap-1 text-start">
      <label htmlFor={id} className="text-sm font-bold text-muted">
        {label}
      </label>
      <input
        id={id}
        name={name}
        dir="auto"
        maxLength={200}
        defaultValue={typed?.[name]}
        aria-invalid={Boolean(errors?.[name])}
        aria-describedby={errors?.[name] ? `${id}-error` : undefined}
        className="min-h-12 w-full rounded-xl border-2 border-ink/35 px-3.5 text-lg aria-invalid:border-warning"
        {...input}
      />
      <FieldError id={`${id}-error`} name={name} />
    </div>
  );
}

export function Message({
  icon,
  title,
  children,
}: {
  icon: IconName;
  title: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div
      role="status"
      className="pb-message grid animate-rise justify-items-center gap-2 rounded-2xl bg-soft p-4 text-center"
    >
      <span className="rounded-full bg-brand p-3 text-on-brand">
        <Icon name={icon} className="size-7" />
      </span>
      <p dir="auto" className="text-lg leading-snug font-bold text-balance">
        {title}
      </p>
      {children}
    </div>
  );
}

const REFUSAL_ICONS: Record<ShownRefusal["code"], IconName> = {
  "campaign-not-started": "calendar",
  "campaign-ended": "cup",
  paused: "pause",
  "not-eligible": "person",
  "round-not-started": "calendar",
  "round-expired": "clock",
  "round-disabled": "pause",
  "outside-time-slot": "clock",
  "locked-out": "lock",
  "already-played": "check",
  "cooling-down": "clock",
  "no-turns": "gift",
  "not-enough-points": "star",
};

export function Refusal({ refusal }: { refusal: ShownRefusal }): ReactNode {
  return (
    <Message icon={REFUSAL_ICONS[refusal.code]} title={refusal.message}>
      {refusal.when && (
        <p className="rounded-full bg-surface px-3 py-1 font-bold">{refusal.when}</p>
      )}
    </Message>
  );
}

export function Facts({ facts, className }: { facts: string[]; className?: string }): ReactNode {
  return (
    <span className={clsx("flex flex-wrap gap-1.5 empty:hidden", className)}>
      {facts.map((fact) => (
        <span key={fact} className="rounded-full bg-soft px-2.5 py-0.5 text-sm font-semibold">
          {fact}
        </span>
      ))}
    </span>
  );
}
