import { type DOMAttributes, type PointerEvent, useRef, useState } from "react";

export const CARD = { width: 300, height: 200 };
export const COIN = 44;

const SHARE_TO_CLEAR = 0.5;
const PATCH = 25;
const PATCHES = (CARD.width * CARD.height) / PATCH ** 2;

type Point = [x: number, y: number];

function pointOf({ clientX, clientY, currentTarget }: PointerEvent): Point {
  const { left, top, width } = currentTarget.getBoundingClientRect();
  const onCard = (pixels: number, size: number): number =>
    Math.max(0, Math.min(size - 1, Math.round((pixels * CARD.width) / width)));
  return [onCard(clientX - left, CARD.width), onCard(clientY - top, CARD.height)];
}

/** A quick finger is reported at few points, so the patches between them count too. */
function patchesBetween([fromX, fromY]: Point, [toX, toY]: Point): string[] {
  const steps = Math.ceil(Math.hypot(toX - fromX, toY - fromY) / PATCH) + 1;
  const patch = (from: number, to: number, step: number): number =>
    Math.floor((from + ((to - from) * step) / steps) / PATCH);
  return Array.from(
    { length: steps + 1 },
    (_, step) => `${patch(fromX, toX, step)} ${patch(fromY, toY, step)}`,
  );
}

/** The strokes of a finger as an SVG path. Calls `onCleared` once enough of the card is bare. */
export function useScratch(
  onTouched: () => void,
  onCleared: () => void,
): { strokes: string; handlers: DOMAttributes<Element> } {
  const [strokes, setStrokes] = useState("");
  const last = useRef<Point>([0, 0]);
  const bare = useRef(new Set<string>());

  function onPointerDown(event: PointerEvent): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    const point = (last.current = pointOf(event));
    setStrokes((before) => `${before}M${point}h0`);
    onTouched();
  }

  function onPointerMove(event: PointerEvent): void {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const point = pointOf(event);
    for (const patch of patchesBetween(last.current, point)) bare.current.add(patch);
    last.current = point;
    setStrokes((before) => `${before}L${point}`);
    if (bare.current.size >= PATCHES * SHARE_TO_CLEAR) onCleared();
  }

  return { strokes, handlers: { onPointerDown, onPointerMove } };
}
