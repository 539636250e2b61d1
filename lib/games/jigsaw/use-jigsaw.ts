import { type MouseEvent, type PointerEvent, useState } from "react";
import { flushSync } from "react-dom";
import { type GridFocus, useGridFocus } from "@/lib/ui/play/use-grid-focus";
import type { PuzzleProps } from "../puzzles/puzzle-board";
import type { Cut } from "./cut";
import { isSnapped, type Slots } from "./placing";
import type { Move, Shown } from "./rules";
import type { Text } from "./texts";
import { type Point, useDrag } from "./use-drag";
import { type Load, usePictures } from "./use-pictures";
import { useSlots } from "./use-slots";

export type Props = PuzzleProps<Shown, Move, Text>;

/** A piece dropped within this many cells of its right place is drawn into it. */
const SNAP_CELLS = 0.7;

export interface Jigsaw extends Pick<ReturnType<typeof useDrag>, "dragged" | "ghost"> {
  slots: Slots;
  loose: number[];
  /** The piece that was tapped, and waits for its slot. */
  chosen?: number;
  /** The slot that was filled last. */
  latest?: number;
  /** A slot's width over its height. */
  cellAspect: number;
  frame: GridFocus;
  tray: GridFocus;
  isFixed(slot: number): boolean;
  /** The props of `Piece`. */
  artOf(piece: number): Cut & { address: string; home?: number; load: Load };
  choose(piece?: number): void;
  putBack(): void;
  grip(event: PointerEvent, piece: number): void;
  pressPiece(event: MouseEvent, piece: number): void;
  pressSlot(event: MouseEvent, slot: number): void;
}

/** A click that no pointer made. */
const isByKeyboard = ({ detail }: MouseEvent): boolean => detail === 0;

/** The slot that takes a piece dropped at a point, which is none outside the frame's visible part. */
function slotAt(
  grid: HTMLElement,
  { x, y }: Point,
  { columns, rows }: Cut,
  home?: number,
): number | undefined {
  const visible = grid.closest(".pb-jigsaw-frame")!.getBoundingClientRect();
  if (x < visible.left || x > visible.right || y < visible.top || y > visible.bottom)
    return undefined;
  const { left, top, width, height } = grid.getBoundingClientRect();
  const [across, down] = [((x - left) / width) * columns, ((y - top) / height) * rows];
  const cellsTo = (slot: number): number =>
    Math.hypot((slot % columns) + 0.5 - across, Math.floor(slot / columns) + 0.5 - down);
  if (home !== undefined && cellsTo(home) < SNAP_CELLS) return home;
  const within = (cells: number, count: number): number =>
    Math.max(0, Math.min(count - 1, Math.floor(cells)));
  return within(down, rows) * columns + within(across, columns);
}

/** The three ways to move a piece: by drag, by tap and tap, and by keyboard. */
export function useJigsaw({ view, over, send, pictureUrl }: Props): Jigsaw {
  const { columns, rows, contest, picture } = view;
  const cut = { columns, rows, contest };
  const { slots, move } = useSlots(view, send);
  const [chosen, choose] = useState<number>();
  const [latest, setLatest] = useState<number>();
  const addressOf = (piece: number): string => picture?.image ?? pictureUrl(String(piece));
  const { load, aspect } = usePictures(addressOf(0));
  const loose = [...slots.keys()].filter((piece) => !slots.includes(piece));
  const frame = useGridFocus(slots.length);
  const tray = useGridFocus(loose.length);
  const grid = (): HTMLElement => frame.gridProps.ref.current!;
  const isFixed = (slot: number): boolean => over || isSnapped(slots, slot, picture?.homes);

  function put(piece: number, slot?: number): void {
    const stays = slots.indexOf(piece) === (slot ?? -1);
    if (!stays && (over || !move({ piece, slot }))) return;
    choose(undefined);
    setLatest(slot);
  }

  const { dragged, ghost, grip } = useDrag((piece, at) =>
    put(piece, slotAt(grid(), at, cut, picture?.homes[piece])),
  );

  return {
    ...{ slots, loose, chosen, latest, frame, tray, dragged, ghost, isFixed, choose },
    cellAspect: !aspect ? 1 : picture ? (aspect * rows) / columns : aspect,
    artOf: (piece) => ({ ...cut, address: addressOf(piece), home: picture?.homes[piece], load }),
    grip: (event, piece) => grip(event, piece, grid().children[0]!.getBoundingClientRect()),

    putBack() {
      if (chosen !== undefined) put(chosen);
      frame.focus();
    },

    pressPiece(event, piece) {
      choose(piece === chosen ? undefined : piece);
      if (piece !== chosen && isByKeyboard(event)) frame.focus();
    },

    pressSlot(event, slot) {
      if (isFixed(slot)) return;
      if (chosen === undefined) return choose(slots[slot] ?? undefined);
      flushSync(() => put(chosen, slot));
      if (isByKeyboard(event) && loose.includes(chosen)) tray.focus();
    },
  };
}
