import type { ReactNode } from "react";

/** A look back at the answers on Thank You, folded so that the score and prizes stay in sight. */
export function Review({ title, children }: { title: string; children: ReactNode }): ReactNode {
  if (!title) return null;
  return (
    <details className="pb-review text-start">
      <summary className="cursor-pointer rounded-2xl border-2 border-line px-4 py-3 font-bold hover:bg-soft">
        {title}
      </summary>
      <div className="mt-3">{children}</div>
    </details>
  );
}
