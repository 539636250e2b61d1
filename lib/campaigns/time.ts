import { DateTime } from "luxon";

/** Includes its start and excludes its end. An open end is infinite. */
export interface Window {
  opensAt: number;
  closesAt: number;
}

export const holds = ({ opensAt, closesAt }: Window, moment: number): boolean =>
  opensAt <= moment && moment < closesAt;

export const isBareDate = (text: string): boolean => text.length === 10;

const hasOffset = (text: string): boolean => /T.*(Z|[+-]\d\d:?\d\d)$/.test(text);

/** Every moment at which the zone's clocks show this time. One that a clock change skips moves forward. */
export const momentsOf = (wallTime: DateTime): number[] =>
  wallTime.getPossibleOffsets().map((time) => time.toMillis());

/** Without an offset the text is wall time, and one that a clock change repeats is the first. */
export function startOf(text: string, zone: string): number {
  const time = DateTime.fromISO(text, { zone });
  return hasOffset(text) ? time.toMillis() : Math.min(...momentsOf(time));
}

export const addDays = (date: string, days: number): string =>
  DateTime.fromISO(date, { zone: "utc" }).plus({ days }).toISODate()!;

/** A bare date means the end of that day. */
export const endOf = (text: string, zone: string): number =>
  startOf(isBareDate(text) ? addDays(text, 1) : text, zone);

export function windowOf(
  { startsAt, endsAt }: { startsAt?: string; endsAt?: string },
  zone: string,
  fallback: Window = { opensAt: -Infinity, closesAt: Infinity },
): Window {
  return {
    opensAt: startsAt ? startOf(startsAt, zone) : fallback.opensAt,
    closesAt: endsAt ? endOf(endsAt, zone) : fallback.closesAt,
  };
}

export const finiteOrNone = (moment: number): number | undefined =>
  Number.isFinite(moment) ? moment : undefined;

export function toIso(moment: number | null | undefined): string | undefined {
  return Number.isFinite(moment) ? new Date(moment!).toISOString() : undefined;
}

/** A time as the campaign's clocks show it, which is how staff read and write one. */
export function asWallTime(text: string, zone: string): string {
  return hasOffset(text)
    ? DateTime.fromISO(text, { zone }).toFormat("yyyy-MM-dd'T'HH:mm:ss")
    : text;
}
