import { DateTime } from "luxon";
import type { StoredResult } from "@/lib/attempts/store";
import { newId, slugOf } from "@/lib/engine/fields";
import { raceTime } from "@/lib/texts/duration";

export const count = (number: number): string => number.toLocaleString("en");

export const percent = (part: number, whole: number): string =>
  `${Math.round((100 * part) / whole)}%`;

/** In the reader's own time zone, unless one is given. */
export function dateTime(moment: number | string | Date | null | undefined, zone?: string): string {
  return moment
    ? DateTime.fromJSDate(new Date(moment), { zone }).toFormat("d MMM yyyy, HH:mm", {
        locale: "en",
      })
    : "";
}

export function resultInWords({
  score,
  correct,
  total,
  timeMs,
  outcome,
  solved,
  passed,
}: Partial<StoredResult>): string {
  return [
    passed !== undefined
      ? passed
        ? "Passed"
        : "Failed"
      : score !== undefined && `${count(score)} points`,
    correct !== undefined && `${correct} of ${total} right`,
    solved && "Solved",
    outcome,
    timeMs && raceTime(timeMs),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The key by which documents and the API will know something that has just been named. */
export function keyFrom(name: string, taken: { key: string }[]): string {
  const key = slugOf(name.replaceAll(".", " ")) || newId();
  return taken.some((other) => other.key === key) ? `${key}-${newId().slice(0, 4)}` : key;
}
