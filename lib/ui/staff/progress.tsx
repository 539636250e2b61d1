import type { ReactNode } from "react";
import { Button } from "./button";

interface Props {
  label: string;
  /** From 0 to 1. Absent while it is not known. */
  share?: number;
  onCancel(): void;
}

export function Progress({ label, share, onCancel }: Props): ReactNode {
  return (
    <div className="flex items-center gap-3 rounded-lg bg-brand-soft p-3">
      <label className="flex min-w-0 flex-1 flex-col gap-1 font-semibold">
        <span className="truncate">{label}</span>
        <progress value={share} className="h-3 w-full accent-brand" />
      </label>
      <Button onClick={onCancel}>Cancel</Button>
    </div>
  );
}
