import clsx from "clsx";
import type { ReactNode } from "react";
import { cellAlong } from "./cut";
import { Outlines } from "./outlines-board";
import { LIFTED, Piece } from "./piece-board";
import type { Jigsaw, Props } from "./use-jigsaw";

const percent = (fraction: number): string => `${fraction * 100}%`;

/** What a screen reader says of a slot. */
export function describeSlot({ view, t }: Props, { slots }: Jigsaw, slot: number): string {
  const piece = slots[slot] ?? null;
  const cell = t("puzzle.cell", {
    row: Math.floor(slot / view.columns) + 1,
    col: (slot % view.columns) + 1,
  });
  if (piece === null) return `${cell}: ${t("puzzle.empty")}`;
  const filled = `${cell}: ${t("jigsaw.piece", { number: piece + 1 })}`;
  return view.picture?.homes[piece] === slot ? `${filled}, ${t("jigsaw.snapped")}` : filled;
}

interface FrameProps {
  board: Props;
  jigsaw: Jigsaw;
  zoomed: boolean;
  guided: boolean;
}

function Slot({ board, jigsaw, zoomed, slot }: FrameProps & { slot: number }): ReactNode {
  const piece = jigsaw.slots[slot] ?? null;
  const movable = piece !== null && !jigsaw.isFixed(slot);
  const chosen = piece === jigsaw.chosen;
  const askew = movable && !board.view.contest;
  return (
    <button
      type="button"
      aria-label={describeSlot(board, jigsaw, slot)}
      aria-pressed={movable ? chosen : undefined}
      aria-disabled={jigsaw.isFixed(slot)}
      tabIndex={jigsaw.frame.tabIndexOf(slot)}
      onClick={(event) => jigsaw.pressSlot(event, slot)}
      onPointerDown={(event) => movable && jigsaw.grip(event, piece)}
      className={clsx(
        "relative outline-none after:absolute after:inset-0 after:z-30 after:hidden after:rounded-md after:border-3 after:border-ink after:ring-2 after:ring-surface focus-visible:after:block aria-disabled:cursor-default",
        // A finger pans an enlarged frame, so there only the chosen piece can be dragged by touch.
        movable && (chosen || !zoomed) && "touch-none!",
        movable && "cursor-grab",
        chosen && "after:block! after:border-dashed",
      )}
    >
      {piece !== null && (
        <Piece
          key={piece}
          {...jigsaw.artOf(piece)}
          className={clsx(
            askew ? "z-10 scale-85 rotate-8" : slot === jigsaw.latest && "animate-pop",
            (askew || chosen) && LIFTED,
            chosen && "z-20",
            piece === jigsaw.dragged?.piece && "opacity-25",
          )}
        />
      )}
    </button>
  );
}

export function Frame(props: FrameProps): ReactNode {
  const { board, jigsaw, zoomed, guided } = props;
  const { columns, rows, contest, picture } = board.view;
  const [left, width] = cellAlong(0, columns, contest);
  const [top, height] = cellAlong(0, rows, contest);
  const aspect = (jigsaw.cellAspect * height) / width;
  return (
    <div
      dir="ltr"
      className={clsx(
        "pb-jigsaw-frame isolate mx-auto rounded-lg bg-soft ring-2 ring-line",
        zoomed ? "overflow-auto" : "overflow-clip",
      )}
      style={{
        aspectRatio: aspect,
        width: `min(100%, max(18rem, 100svh - var(--around)) * ${aspect})`,
      }}
    >
      <div
        className="relative"
        style={{ aspectRatio: aspect, width: zoomed ? `max(160%, ${columns * 3}rem)` : "100%" }}
      >
        {picture && guided && (
          <img src={picture.image} alt="" className="absolute size-full opacity-25" />
        )}
        <Outlines
          columns={columns}
          rows={rows}
          contest={contest}
          className="absolute size-full stroke-ink/20"
        />
        <div
          role="group"
          aria-label={board.t("jigsaw.frame")}
          className="absolute grid auto-rows-fr"
          style={{
            left: percent(left),
            top: percent(top),
            width: percent(width * columns),
            height: percent(height * rows),
            gridTemplateColumns: `repeat(${columns}, 1fr)`,
          }}
          {...jigsaw.frame.gridProps}
        >
          {jigsaw.slots.map((_, slot) => (
            <Slot key={slot} slot={slot} {...props} />
          ))}
        </div>
        {picture && board.view.ending === "complete" && (
          <img
            src={picture.image}
            alt=""
            className="absolute size-full bg-white transition-opacity duration-1000 starting:opacity-0"
          />
        )}
      </div>
    </div>
  );
}
