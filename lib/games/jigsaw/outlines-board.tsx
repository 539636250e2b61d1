import { memo, type ReactNode } from "react";
import { boxOf, type Cut, outlineOf } from "./cut";

/** The lines of the cut, to lay over the picture. */
export const Outlines = memo(function Outlines({
  className,
  ...cut
}: Cut & { className: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 1 1" preserveAspectRatio="none" fill="none" className={className}>
      {Array.from({ length: cut.columns * cut.rows }, (_, slot) => {
        const { left, top, width, height } = boxOf(cut, slot);
        return (
          <path
            key={slot}
            d={outlineOf(cut, slot)}
            transform={`matrix(${[width, 0, 0, height, left, top].map((value) => value.toFixed(5))})`}
            vectorEffect="non-scaling-stroke"
          />
        );
      })}
    </svg>
  );
});
