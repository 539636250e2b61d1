import {
  type PointerEvent as ReactPointerEvent,
  type RefObject,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from "react";

/** Less travel than this is a tap. */
const SLOP_PX = 8;
/** A finger would hide a smaller piece, so such a piece rides this far above it. */
const FINGER_PX = 44;

export interface Point {
  x: number;
  y: number;
}

export interface Grip extends Point {
  piece: number;
  pointerId: number;
  /** The size of a slot on screen. */
  cell: { width: number; height: number };
  lift: number;
  moved?: true;
}

interface Drag {
  dragged?: Grip;
  /** For the element that follows the pointer. It moves without a render. */
  ghost: RefObject<HTMLDivElement | null>;
  grip(event: ReactPointerEvent, piece: number, cell: Grip["cell"]): void;
}

export function useDrag(onDrop: (piece: number, at: Point) => void): Drag {
  const [held, setHeld] = useState<Grip>();
  const ghost = useRef<HTMLDivElement>(null);

  const follow = useEffectEvent(({ type, pointerId, clientX: x, clientY }: PointerEvent) => {
    if (pointerId !== held?.pointerId) return;
    const y = clientY - held.lift;
    if (type !== "pointermove") setHeld(undefined);
    if (type === "pointerup" && held.moved) onDrop(held.piece, { x, y });
    if (type !== "pointermove") return;
    if (held.moved) ghost.current?.style.setProperty("translate", `${x}px ${y}px`);
    else if (Math.hypot(x - held.x, clientY - held.y) > SLOP_PX)
      setHeld({ ...held, x, y, moved: true });
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const)
      addEventListener(type, (event) => follow(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return {
    dragged: held?.moved && held,
    ghost,
    grip({ button, isPrimary, pointerId, pointerType, clientX: x, clientY: y }, piece, cell) {
      const lift = pointerType === "touch" && cell.height < FINGER_PX ? FINGER_PX : 0;
      if (isPrimary && button === 0) setHeld({ piece, pointerId, x, y, cell, lift });
    },
  };
}
