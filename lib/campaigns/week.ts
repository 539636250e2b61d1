import { groupBy } from "es-toolkit";
import { type TimeSlot, type Weekday, WEEKDAYS } from "./document/dates";

const DAY_MINUTES = 1440;

/** Minutes of one weekday. The end is excluded. */
export interface Span {
  day: Weekday;
  from: number;
  to: number;
}

const minutesOf = (time: string): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

const timeOf = (minutes: number): string =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");

/** A slot as a week grid draws it, cut in two where it crosses midnight. */
export function spansOf({ days, ...times }: TimeSlot): Span[] {
  const [from, to] = [minutesOf(times.from), minutesOf(times.to)];
  const after = (day: Weekday): Weekday => WEEKDAYS[(WEEKDAYS.indexOf(day) + 1) % 7]!;
  return days
    .flatMap((day) =>
      from < to
        ? [{ day, from, to }]
        : [
            { day, from, to: DAY_MINUTES },
            { day: after(day), from: 0, to },
          ],
    )
    .filter((span) => span.from < span.to);
}

export interface Block {
  days: Weekday[];
  from: number;
  to: number;
}

export const withBlock = (slots: TimeSlot[], { days, from, to }: Block): TimeSlot[] => [
  ...slots,
  { days, from: timeOf(from), to: timeOf(to) },
];

/** Closes a block of the week. A slot that it does not touch stays as it was written. */
export function withoutBlock(slots: TimeSlot[], block: Block): TimeSlot[] {
  const overlaps = ({ day, from, to }: Span): boolean =>
    block.days.includes(day) && from < block.to && to > block.from;
  return slots.flatMap((slot) => {
    const spans = spansOf(slot);
    if (!spans.some(overlaps)) return [slot];
    const left = spans
      .flatMap((span) =>
        overlaps(span)
          ? [
              { ...span, to: block.from },
              { ...span, from: block.to },
            ]
          : [span],
      )
      .filter(({ from, to }) => from < to);
    return Object.values(groupBy(left, ({ from, to }) => `${from}-${to}`)).map((same) => ({
      ...slot,
      days: same.map(({ day }) => day),
      from: timeOf(same[0]!.from),
      to: timeOf(same[0]!.to),
    }));
  });
}
