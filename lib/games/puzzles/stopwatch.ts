export interface Stopwatch {
  /** The time that it showed when it last stopped. */
  bankedMs: number;
  /** Absent while it is stopped. */
  runningSince?: number;
}

export const elapsedMs = ({ bankedMs, runningSince }: Stopwatch, now: number): number =>
  bankedMs + Math.max(0, now - (runningSince ?? now));

export const stopped = (stopwatch: Stopwatch, now: number): Stopwatch => ({
  bankedMs: elapsedMs(stopwatch, now),
});
