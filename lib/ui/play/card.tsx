import clsx from "clsx";
import type { ReactNode } from "react";

export function Card({
  className,
  children,
}: {
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section
      className={clsx(
        "pb-card w-full rounded-3xl bg-surface p-4 text-ink shadow-card [--pb-focus:var(--pb-ink)] sm:p-7",
        className,
      )}
    >
      {children}
    </section>
  );
}
