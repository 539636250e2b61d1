import clsx from "clsx";
import type { ReactNode } from "react";
import { minutesAndSeconds } from "@/lib/texts/duration";
import { useServerTime } from "./use-server-time";

interface Props {
  clock: { now: number; deadline?: number; serverTime(): number };
  totalMs: number;
  warningMs: number;
  /** What was left when the clock last stopped. The countdown rests there during a pause. */
  restingMs?: number;
  label: string;
  /** Shown opposite the time: a score, or the question's number. */
  children?: ReactNode;
}

/** The draining bar and the time as m:ss. */
export function Countdown({
  clock,
  totalMs,
  warningMs,
  restingMs = totalMs,
  label,
  children,
}: Props): ReactNode {
  const time = useServerTime(clock);
  const leftMs = Math.max(0, Math.min(restingMs, (clock.deadline ?? Infinity) - time));
  const warning = leftMs < warningMs;
  return (
    <div data-warning={warning} className="pb-countdown grid gap-2">
      <div className="h-2.5 overflow-hidden rounded-full bg-soft">
        <div
          className={clsx(
            "h-full origin-left transition-transform duration-100 ease-linear rtl:origin-right",
            warning ? "bg-warning" : "bg-timer",
          )}
          style={{ transform: `scaleX(${leftMs / totalMs})` }}
        />
      </div>
      <div className="flex items-center justify-between gap-3 font-bold tabular-nums">
        <span
          role="timer"
          aria-label={label}
          className={clsx("text-2xl", warning && "animate-throb text-warning")}
        >
          {minutesAndSeconds(Math.ceil(leftMs / 1000))}
        </span>
        {children}
      </div>
    </div>
  );
}
