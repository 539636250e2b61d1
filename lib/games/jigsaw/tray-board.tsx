import clsx from "clsx";
import type { ReactNode } from "react";
import { Piece } from "./piece-board";
import type { Jigsaw, Props } from "./use-jigsaw";

/** It scrolls across the way to the frame, so that one finger can both browse it and drag from it. */
export function Tray({ board: { t }, jigsaw }: { board: Props; jigsaw: Jigsaw }): ReactNode {
  const { cellAspect } = jigsaw;
  const cell = { width: `${62 * Math.min(1, cellAspect)}%`, aspectRatio: cellAspect };
  return (
    <div
      role="group"
      aria-label={t("jigsaw.tray")}
      className="pb-jigsaw-tray grid auto-cols-[4.5rem] grid-flow-col grid-rows-[4.5rem_4.5rem] overflow-auto overscroll-x-contain rounded-2xl bg-soft p-1.5 @2xl:min-h-0 @2xl:grow @2xl:basis-0 @2xl:grid-flow-row @2xl:auto-rows-max @2xl:grid-cols-3 @2xl:grid-rows-none"
      {...jigsaw.tray.gridProps}
    >
      {jigsaw.loose.map((piece, index) => (
        <button
          key={piece}
          type="button"
          aria-label={t("jigsaw.piece", { number: piece + 1 })}
          aria-pressed={piece === jigsaw.chosen}
          tabIndex={jigsaw.tray.tabIndexOf(index)}
          onClick={(event) => jigsaw.pressPiece(event, piece)}
          onPointerDown={(event) => jigsaw.grip(event, piece)}
          className={clsx(
            "grid aspect-square cursor-grab touch-pan-x place-items-center rounded-xl -outline-offset-2 ring-brand ring-inset aria-pressed:bg-surface aria-pressed:ring-3 @2xl:touch-pan-y",
            piece === jigsaw.dragged?.piece && "opacity-25",
          )}
        >
          <span className="relative" style={cell}>
            <Piece {...jigsaw.artOf(piece)} />
          </span>
        </button>
      ))}
    </div>
  );
}
