import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

const LOOKS = {
  primary: "bg-brand text-white shadow-sm hover:brightness-110",
  secondary: "border border-line bg-white shadow-xs hover:bg-canvas",
  quiet: "text-muted hover:bg-ink/5 hover:text-ink",
  danger: "bg-red-700 text-white hover:bg-red-800",
};

type Look = keyof typeof LOOKS;

export const buttonClass = (look: Look = "secondary", className?: string): string =>
  clsx(
    "inline-flex min-h-9 shrink-0 items-center justify-center gap-1.5 rounded-lg px-3 text-sm font-semibold transition disabled:opacity-45",
    LOOKS[look],
    className,
  );

export type ButtonProps = ComponentProps<"button"> & { look?: Look; icon?: LucideIcon };

export function Button({
  look,
  icon: Icon,
  className,
  children,
  ...props
}: ButtonProps): ReactNode {
  return (
    <button type="button" className={buttonClass(look, className)} {...props}>
      {Icon && <Icon aria-hidden className="size-4" />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  ...props
}: ButtonProps & { label: string; icon: LucideIcon }): ReactNode {
  return <Button look="quiet" aria-label={label} title={label} className="w-9 px-0!" {...props} />;
}
