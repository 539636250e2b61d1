import clsx from "clsx";
import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

interface CardProps {
  title?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Card({ title, description, actions, children }: CardProps): ReactNode {
  return (
    <section className="@container flex min-w-0 flex-col gap-4 rounded-xl border border-line bg-white p-4 shadow-xs sm:p-5">
      {(title || actions) && (
        <header className="flex flex-wrap items-start justify-between gap-x-4 gap-y-2">
          <div className="min-w-0 flex-1 basis-48">
            <h2 className="text-base font-bold break-words">{title}</h2>
            {description && <p className="text-muted">{description}</p>}
          </div>
          {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
        </header>
      )}
      {children}
    </section>
  );
}

/** Fields side by side where their card is wide enough. */
export function Columns({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-x-6 gap-y-4 @lg:grid-cols-2">{children}</div>
  );
}

const TONES = {
  neutral: { colours: "bg-ink/5 text-ink", icon: Info },
  info: { colours: "bg-brand-soft text-violet-900", icon: Info },
  good: { colours: "bg-emerald-50 text-emerald-900", icon: CircleCheck },
  warning: { colours: "bg-amber-50 text-amber-900", icon: TriangleAlert },
  bad: { colours: "bg-red-50 text-red-900", icon: CircleAlert },
};

export type Tone = keyof typeof TONES;

export function Badge({
  tone = "neutral",
  children,
}: {
  tone?: Tone;
  children: ReactNode;
}): ReactNode {
  return (
    <span
      className={clsx(
        "inline-block rounded-full px-2.5 py-0.5 text-xs font-semibold whitespace-nowrap",
        TONES[tone].colours,
      )}
    >
      {children}
    </span>
  );
}

export function Notice({
  tone = "info",
  children,
}: {
  tone?: Tone;
  children: ReactNode;
}): ReactNode {
  const { colours, icon: Icon } = TONES[tone];
  return (
    <div
      role={tone === "bad" ? "alert" : undefined}
      className={clsx("flex gap-2.5 rounded-lg p-3", colours)}
    >
      <Icon aria-hidden className="mt-0.5 size-4 shrink-0" />
      <div className="min-w-0 flex-1 break-words">{children}</div>
    </div>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  children: ReactNode;
  action?: ReactNode;
}

export function Empty({ icon: Icon, title, children, action }: EmptyProps): ReactNode {
  return (
    <div className="flex flex-col items-center gap-2 rounded-xl border border-dashed border-edge/50 px-6 py-10 text-center">
      <Icon aria-hidden className="box-content size-6 rounded-2xl bg-brand-soft p-3 text-brand" />
      <p className="text-base font-bold">{title}</p>
      <p className="max-w-sm text-muted">{children}</p>
      {action && <div className="mt-2 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}
