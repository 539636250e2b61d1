import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

const LOOKS = {
  primary:
    "min-h-14 w-full rounded-2xl bg-brand px-6 text-xl text-on-brand shadow-key hover:brightness-110",
  secondary: "min-h-12 rounded-2xl border-2 border-line px-5 hover:bg-soft",
  quiet: "min-h-11 min-w-11 rounded-xl px-3 text-muted hover:bg-soft hover:text-ink",
};

export type Look = keyof typeof LOOKS;

export const buttonClass = (look: Look, className?: string): string =>
  clsx(
    "pb-button inline-flex items-center justify-center gap-2 text-center font-bold transition active:translate-y-0.5 disabled:opacity-50",
    LOOKS[look],
    className,
  );

/** A plain button unless `type` says otherwise, since a board stands inside the page's form. */
export function Button({
  look = "secondary",
  className,
  ...props
}: ComponentProps<"button"> & { look?: Look }): ReactNode {
  return <button type="button" className={buttonClass(look, className)} {...props} />;
}
