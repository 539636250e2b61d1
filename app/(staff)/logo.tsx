import type { ReactNode } from "react";

export function Logo(): ReactNode {
  return (
    <span className="flex items-center gap-2 text-lg font-extrabold tracking-tight">
      <img src="/icon.svg" alt="" className="size-7" />
      Playbooth
    </span>
  );
}
