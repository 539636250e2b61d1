import type { ReactNode } from "react";

interface Props {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function PageFrame({ title, description, actions, children }: Props): ReactNode {
  return (
    <div className="mx-auto flex max-w-6xl flex-col gap-4 p-3 sm:p-8">
      <header className="mb-1 flex flex-wrap items-end justify-between gap-3">
        <div className="min-w-0">
          <h1 className="text-2xl font-extrabold tracking-tight break-words">{title}</h1>
          {description && <p className="text-muted">{description}</p>}
        </div>
        <div className="flex flex-wrap gap-2">{actions}</div>
      </header>
      {children}
    </div>
  );
}

export const LINK = "font-semibold text-brand hover:underline";
