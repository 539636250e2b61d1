import clsx from "clsx";
import { memo, type ReactNode, useEffect, useRef } from "react";
import { BOX, MARGIN } from "./cut";
import { paintPiece } from "./paint";
import type { Jigsaw } from "./use-jigsaw";

const AROUND_CELL = {
  left: `${-MARGIN * 100}%`,
  top: `${-MARGIN * 100}%`,
  width: `${BOX * 100}%`,
  height: `${BOX * 100}%`,
};

export const LIFTED = "drop-shadow-[0_2px_3px_rgb(0_0_0/0.55)]";

/** Fills its parent, which is one cell, and lets the tabs stand out of it. */
export const Piece = memo(function Piece({
  address,
  home,
  columns,
  rows,
  contest,
  load,
  className,
}: ReturnType<Jigsaw["artOf"]> & { className?: string }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let stale = false;
    void load(address).then((picture) => {
      if (!stale && canvas.current)
        paintPiece(canvas.current, picture, { columns, rows, contest }, home);
    });
    return () => void (stale = true);
  }, [load, address, home, columns, rows, contest]);
  return (
    <canvas
      ref={canvas}
      className={clsx("pointer-events-none absolute", className)}
      style={AROUND_CELL}
    />
  );
});
