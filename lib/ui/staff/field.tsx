import clsx from "clsx";
import { createContext, type ReactNode, use, useId } from "react";
import type { Problem } from "@/lib/engine/game";

/** What the server found wrong with the document being edited. Each field shows its own. */
export const Problems = createContext<Problem[]>([]);

export const isWithin = (path: string, parent: string): boolean =>
  path === parent || path.startsWith(`${parent}.`);

/** The problems at a path or below it. */
export const useProblems = (path: string): Problem[] =>
  use(Problems).filter((problem) => isWithin(problem.path, path));

export const INPUT =
  "min-h-9 w-full min-w-0 rounded-lg border border-edge/70 bg-white px-3 py-1.5 placeholder:text-muted disabled:bg-canvas disabled:text-muted aria-invalid:border-red-700";

export interface Labelled {
  label: string;
  /** Keeps the label for screen readers alone. */
  hideLabel?: boolean;
  hint?: ReactNode;
}

interface ControlProps {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby": string;
}

interface Props extends Labelled {
  path: string;
  error?: string;
  /** Shown opposite the label. */
  aside?: ReactNode;
  children(control: ControlProps): ReactNode;
}

/** A label, a control, and beneath them the hint and any problem. */
export function Field({ label, hideLabel, hint, path, error, aside, children }: Props): ReactNode {
  const id = useId();
  const problem = useProblems(path).find(({ warning }) => !warning);
  const message = error ?? problem?.message;
  return (
    <div className="flex min-w-0 flex-1 flex-col gap-1">
      <div className={clsx("flex items-baseline justify-between gap-2", hideLabel && "sr-only")}>
        <label htmlFor={id} className="font-semibold">
          {label}
        </label>
        {aside}
      </div>
      {children({ id, "aria-invalid": Boolean(message), "aria-describedby": `${id}-notes` })}
      <div id={`${id}-notes`} className="text-[0.8125rem] empty:hidden">
        {message && (
          <p role="alert" className="font-medium text-red-700">
            {message}
          </p>
        )}
        {hint && <p className="text-muted">{hint}</p>}
      </div>
    </div>
  );
}
