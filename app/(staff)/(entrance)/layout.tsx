import type { ReactNode } from "react";
import { Logo } from "../logo";

export default function EntranceLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <main className="flex min-h-dvh flex-col items-center justify-center gap-6 bg-radial-[at_top] from-violet-200 to-canvas to-60% p-4">
      <Logo />
      <div className="flex w-full max-w-sm flex-col gap-4 rounded-2xl border border-line bg-white p-6 shadow-xl [&_[type=submit]]:w-full">
        {children}
      </div>
    </main>
  );
}
