import clsx from "clsx";
import { capitalize, clamp } from "es-toolkit";
import { type PointerEvent, type ReactNode, useState } from "react";
import { type TimeSlot, WEEKDAYS } from "@/lib/campaigns/document/dates";
import { type Block, spansOf, withBlock, withoutBlock } from "@/lib/campaigns/week";
import type { Lens } from "@/lib/ui/staff/lens";

interface Cell {
  day: number;
  hour: number;
}

function cellAt({ currentTarget, clientX, clientY }: PointerEvent): Cell {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return {
    day: clamp(Math.floor((7 * (clientY - top)) / height), 0, 6),
    hour: clamp(Math.floor((24 * (clientX - left)) / width), 0, 23),
  };
}

const blockBetween = (one: Cell, other: Cell): Block => ({
  days: WEEKDAYS.slice(Math.min(one.day, other.day), Math.max(one.day, other.day) + 1),
  from: 60 * Math.min(one.hour, other.hour),
  to: 60 * (Math.max(one.hour, other.hour) + 1),
});

/** The list beneath it does the same by keyboard. */
export function WeekGrid({ slots }: { slots: Lens<TimeSlot[]> }): ReactNode {
  const [drag, setDrag] = useState<{ start: Cell; end: Cell; opens: boolean }>();
  const shown = drag
    ? (drag.opens ? withBlock : withoutBlock)(slots.value, blockBetween(drag.start, drag.end))
    : slots.value;
  const spans = shown.flatMap((slot) =>
    spansOf(slot).map((span) => ({ ...span, dated: Boolean(slot.startsAt ?? slot.endsAt) })),
  );

  function begin(event: PointerEvent): void {
    const start = cellAt(event);
    const middle = start.hour * 60 + 30;
    event.currentTarget.setPointerCapture(event.pointerId);
    setDrag({
      start,
      end: start,
      opens: !spans.some(
        ({ day, from, to }) => day === WEEKDAYS[start.day] && from <= middle && middle < to,
      ),
    });
  }

  function finish(): void {
    if (drag) slots.set(shown);
    setDrag(undefined);
  }

  return (
    <div className="grid grid-cols-[auto_1fr] gap-x-2 text-xs text-muted select-none">
      <div className="col-start-2 flex justify-between">
        {["00", "06", "12", "18", "24"].map((hour) => (
          <span key={hour}>{hour}</span>
        ))}
      </div>
      <div className="grid items-center">
        {WEEKDAYS.map((day) => (
          <span key={day}>{capitalize(day)}</span>
        ))}
      </div>
      <div
        role="img"
        aria-label="Open hours of the week"
        className="cursor-crosshair touch-none overflow-hidden rounded-lg border border-line bg-[linear-gradient(to_right,var(--color-line)_1px,transparent_0)] bg-size-[calc(100%/24)]"
        onPointerDown={begin}
        onPointerMove={(event) => drag && setDrag({ ...drag, end: cellAt(event) })}
        onPointerUp={finish}
        onPointerCancel={() => setDrag(undefined)}
      >
        {WEEKDAYS.map((day) => (
          <div key={day} className="relative h-9 border-line not-first:border-t">
            {spans
              .filter((span) => span.day === day)
              .map(({ from, to, dated }, index) => (
                <span
                  key={index}
                  className={clsx(
                    "absolute inset-y-1 rounded",
                    dated ? "border-2 border-dashed border-brand bg-brand/25" : "bg-brand",
                  )}
                  style={{ left: `${from / 14.4}%`, width: `${(to - from) / 14.4}%` }}
                />
              ))}
          </div>
        ))}
      </div>
    </div>
  );
}
