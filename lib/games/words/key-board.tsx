import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

/** A tap leaves the focus where it was, so that Enter still sends the word. */
export function Key({ className, ...props }: ComponentProps<"button">): ReactNode {
  return (
    <button
      type="button"
      onMouseDown={(event) => event.preventDefault()}
      className={clsx(
        "pb-key relative grid place-items-center font-bold transition select-none active:scale-90",
        className,
      )}
      {...props}
    />
  );
}

const GLYPHS = {
  erase: "M9 5h11v14H9l-6-7zM11.5 9.5l5 5M16.5 9.5l-5 5",
  enter: "M19 5v9H5M9.5 9.5L5 14l4.5 4.5",
  shuffle: "M19.5 11a7.5 7.5 0 00-14-3M5 4v4.5h4.5M4.5 13a7.5 7.5 0 0014 3M19 20v-4.5h-4.5",
};

export function Glyph({ name }: { name: keyof typeof GLYPHS }): ReactNode {
  return (
    <svg
      viewBox="0 0 24 24"
      aria-hidden
      className="size-6 fill-none stroke-current stroke-2 [stroke-linecap:round] [stroke-linejoin:round] rtl:-scale-x-100"
    >
      <path d={GLYPHS[name]} />
    </svg>
  );
}
