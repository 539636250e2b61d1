import { type RefObject, useEffect, useEffectEvent, useRef } from "react";

const DEGREES_PER_MS = 0.9;
const TURNS_TO_STOP = 3;

interface Spin {
  spinning: boolean;
  /** The angle to rest at, once the server has drawn. */
  restAt?: number;
  sliceDegrees: number;
  /** A slice has passed the pointer. */
  onTick(): void;
  onStop(): void;
}

/** Turns the wheel at full speed while the draw is awaited, then lets it run down to its slice. */
export function useSpin(spin: Spin): RefObject<HTMLUListElement | null> {
  const { spinning, restAt, sliceDegrees } = spin;
  const wheel = useRef<HTMLUListElement>(null);
  const angle = useRef(0);
  const onTick = useEffectEvent(spin.onTick);
  const onStop = useEffectEvent(spin.onStop);

  useEffect(() => {
    if (!spinning && restAt === undefined) return;
    const turnTo = (degrees: number): void => {
      angle.current = degrees;
      wheel.current?.style.setProperty("rotate", `${degrees}deg`);
    };
    if (!spinning || matchMedia("(prefers-reduced-motion: reduce)").matches) {
      if (restAt === undefined) return;
      turnTo(restAt);
      return onStop();
    }

    const from = angle.current;
    const began = performance.now();
    const distance = 360 * (TURNS_TO_STOP + 1) - ((from + 360 - (restAt ?? 0)) % 360);
    // A cubic ease-out starts at three times its mean speed, so this one joins on without a jolt.
    const stoppingMs = (3 * distance) / DEGREES_PER_MS;
    const sliceAt = (degrees: number): number => Math.round(degrees / sliceDegrees);

    let frame = requestAnimationFrame(function step() {
      const ms = performance.now() - began;
      const left = restAt === undefined ? 1 : Math.max(0, 1 - ms / stoppingMs);
      const next = from + (restAt === undefined ? ms * DEGREES_PER_MS : distance * (1 - left ** 3));
      if (sliceAt(next) !== sliceAt(angle.current)) onTick();
      turnTo(next);
      if (left > 0) frame = requestAnimationFrame(step);
      else onStop();
    });
    return () => cancelAnimationFrame(frame);
  }, [spinning, restAt, sliceDegrees]);

  return wheel;
}
