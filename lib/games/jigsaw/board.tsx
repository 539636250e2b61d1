import { type ReactNode, useState } from "react";
import { createPortal } from "react-dom";
import type { SummaryProps } from "@/lib/ui/play/board";
import { Button } from "@/lib/ui/play/button";
import { PuzzleBar } from "../puzzles/bar-board";
import type { PuzzleView } from "../puzzles/puzzle";
import { puzzleBoard } from "../puzzles/puzzle-board";
import { describeSlot, Frame } from "./frame-board";
import { LIFTED, Piece } from "./piece-board";
import type { Shown } from "./rules";
import type { Text } from "./texts";
import { Tray } from "./tray-board";
import { type Jigsaw, type Props, useJigsaw } from "./use-jigsaw";

/** Fewer slots to a side are large enough on any phone. */
const ZOOM_FROM = 7;

const ICONS = {
  zoom: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5l5 5M8 10.5h5M10.5 8v5",
  guide: "M4 5h16v14H4zM4 16l5-5 7 8M13 15l3-3 4 4M15.5 8.5h0",
};

interface ToggleProps {
  label: string;
  icon: keyof typeof ICONS;
  on: boolean;
  onChange(on: boolean): void;
}

function Toggle({ label, icon, on, onChange }: ToggleProps): ReactNode {
  return (
    <Button
      look="quiet"
      aria-label={label}
      title={label}
      aria-pressed={on}
      onClick={() => onChange(!on)}
      className="px-0! aria-pressed:bg-brand aria-pressed:text-on-brand"
    >
      <svg
        aria-hidden
        viewBox="0 0 24 24"
        strokeLinecap="round"
        strokeLinejoin="round"
        className="size-6 fill-none stroke-current stroke-2"
      >
        <path d={ICONS[icon]} />
      </svg>
    </Button>
  );
}

/** The piece under the pointer. It stands outside the card, which would clip it. */
function Ghost({ jigsaw: { dragged, ghost, artOf } }: { jigsaw: Jigsaw }): ReactNode {
  if (!dragged) return null;
  const { x, y, cell, piece } = dragged;
  return createPortal(
    <div
      ref={ghost}
      className="pointer-events-none fixed z-50 will-change-transform"
      style={{
        left: -cell.width / 2,
        top: -cell.height / 2,
        width: cell.width,
        height: cell.height,
        translate: `${x}px ${y}px`,
      }}
    >
      <Piece {...artOf(piece)} className={`scale-110 ${LIFTED}`} />
    </div>,
    document.body,
  );
}

function Open(board: Props): ReactNode {
  const { view, over, t } = board;
  const jigsaw = useJigsaw(board);
  const { slots, loose, chosen, latest } = jigsaw;
  const [zoomed, setZoomed] = useState(false);
  const [guided, setGuided] = useState(true);
  const placed =
    view.picture?.homes.filter((home, piece) => slots[home] === piece).length ??
    slots.length - loose.length;

  return (
    <div
      data-wide
      className="@container grid gap-2 select-none"
      onKeyDown={({ key }) => key === "Escape" && jigsaw.choose()}
    >
      <PuzzleBar board={board} hideSubmit>
        {!over && (
          <span className="text-sm text-muted tabular-nums">
            {t("jigsaw.progress", { placed, total: slots.length })}
          </span>
        )}
      </PuzzleBar>
      <div className="grid grid-cols-1 gap-x-4 gap-y-2 [--around:22rem] @2xl:grid-cols-[minmax(0,1fr)_30%] @2xl:[--around:14rem]">
        <Frame board={board} jigsaw={jigsaw} zoomed={zoomed && !over} guided={guided} />
        <div inert={over} className="flex flex-col gap-2 @2xl:min-h-72">
          <div className="flex min-h-11 items-center gap-1.5">
            <div className="flex-1 text-sm leading-tight font-bold text-muted">
              {chosen === undefined || loose.includes(chosen) ? (
                t(chosen === undefined ? "jigsaw.pick" : "jigsaw.drop")
              ) : (
                <Button className="min-h-11!" onClick={jigsaw.putBack}>
                  {t("jigsaw.putBack")}
                </Button>
              )}
            </div>
            {view.picture && (
              <Toggle label={t("jigsaw.guide")} icon="guide" on={guided} onChange={setGuided} />
            )}
            {Math.max(view.columns, view.rows) >= ZOOM_FROM && (
              <Toggle label={t("jigsaw.zoom")} icon="zoom" on={zoomed} onChange={setZoomed} />
            )}
          </div>
          <Tray board={board} jigsaw={jigsaw} />
        </div>
      </div>
      <p role="status" className="sr-only">
        {latest !== undefined && describeSlot(board, jigsaw, latest)}
      </p>
      <Ghost jigsaw={jigsaw} />
    </div>
  );
}

export const Board = puzzleBoard(Open);

export function Summary({ view, t }: SummaryProps<PuzzleView<Shown>, Text>): ReactNode {
  if (view.paused || !view.picture || view.ending !== "complete") return null;
  return (
    <img
      src={view.picture.image}
      alt={t("jigsaw.finished")}
      className="mx-auto h-48 max-w-full rounded-2xl object-contain"
    />
  );
}
