import type { ReactNode } from "react";

const PATHS = {
  check: "M5 12.5l4.5 4.5L19 7.5",
  cross: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  clock: "M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17zM12 8v4.5l3 1.5",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  pause: "M9 6v12M15 6v12",
  star: "M12 3.5l2.6 5.5 5.9.8-4.3 4.2 1 6-5.2-2.9L6.8 20l1-6-4.3-4.2 5.9-.8z",
  gift: "M4 8.5h16V12H4zM5.5 12v8h13v-8M12 8.5V20M12 8.5C10 3 5.5 5 8 8.5M12 8.5C14 3 18.5 5 16 8.5",
  cup: "M7.5 4h9v6a4.5 4.5 0 01-9 0zM7.5 6H4c0 3.5 1.5 5 3.7 5M16.5 6H20c0 3.5-1.5 5-3.7 5M12 14.5V20M8.5 20h7",
  calendar: "M4.5 6h15v14h-15zM4.5 10.5h15M8.5 3.5v4M15.5 3.5v4",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8zM4.5 20.5c1-6.5 14-6.5 15 0",
};

export type IconName = keyof typeof PATHS;

/** A few strokes drawn here, so that play pages carry no icon library. */
export function Icon({
  name,
  className = "size-5",
}: {
  name: IconName;
  className?: string;
}): ReactNode {
  return (
    <svg
      viewBox="0 0 24 24"
      aria-hidden
      className={`shrink-0 fill-none stroke-current ${className}`}
      strokeWidth={2.2}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
