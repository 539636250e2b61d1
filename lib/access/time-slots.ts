import { DateTime } from "luxon";
import { type TimeSlot, WEEKDAYS } from "@/lib/campaigns/document/dates";
import { addDays, momentsOf } from "@/lib/campaigns/time";

function startsOn({ days, startsAt, endsAt }: TimeSlot, date: string): boolean {
  const weekday = WEEKDAYS[DateTime.fromISO(date, { zone: "utc" }).weekday - 1]!;
  return days.includes(weekday) && date >= (startsAt ?? date) && date <= (endsAt ?? date);
}

/** By the wall clock. A slot that crosses midnight belongs to the day on which it starts. */
export function isSlotOpen(slots: TimeSlot[], zone: string, now: number): boolean {
  const [today, time] = DateTime.fromMillis(now, { zone }).toISO()!.slice(0, 16).split("T") as [
    string,
    string,
  ];
  return slots.some((slot) =>
    slot.from < slot.to
      ? time >= slot.from && time < slot.to && startsOn(slot, today)
      : (time >= slot.from && startsOn(slot, today)) ||
        (time < slot.to && startsOn(slot, addDays(today, -1))),
  );
}

export function nextOpening(slots: TimeSlot[], zone: string, now: number): number | undefined {
  const today = DateTime.fromMillis(now, { zone }).toISODate()!;
  const candidates = slots.flatMap((slot) => {
    const first = slot.startsAt && slot.startsAt > today ? slot.startsAt : today;
    // Two weeks, since a clock change can swallow a short slot whole.
    const dates = Array.from({ length: 15 }, (_, days) => addDays(first, days)).filter((date) =>
      startsOn(slot, date),
    );
    return dates.slice(0, 3).flatMap((date) => {
      const start = DateTime.fromISO(`${date}T${slot.from}`, { zone });
      // A start that the clocks skip opens when they have jumped.
      return start.toFormat("HH:mm") === slot.from
        ? momentsOf(start)
        : [start.startOf("hour").toMillis()];
    });
  });
  return candidates
    .sort((a, b) => a - b)
    .find((moment) => moment > now && isSlotOpen(slots, zone, moment));
}
