import { countBy } from "es-toolkit";
import { DateTime } from "luxon";
import { z } from "zod";
import type { Fixture, Score } from "@/lib/engine/fixture";
import { readEach, type Reading, wrongField } from "./reading";

const EXCEPTIONS = {
  awarded: "awarded",
  postponed: "postponed",
  abandoned: "postponed",
  cancelled: "cancelled",
  canceled: "cancelled",
} as const;

const NAMED_OFFSETS: Record<string, string> = {
  GMT: "UTC",
  WET: "UTC",
  BST: "UTC+1",
  WEST: "UTC+1",
  CET: "UTC+1",
  CEST: "UTC+2",
  EET: "UTC+2",
  EEST: "UTC+3",
};

const pair = z.tuple([z.int().min(0), z.int().min(0)]);
const name = z.string().trim().min(1).max(200);
const team = z.union([name, z.object({ name }).transform((named) => named.name)]);
const goals = z
  .array(z.object({ minute: z.union([z.number(), z.string()]).optional() }))
  .default([]);

const match = z.object({
  round: z.string().max(200).optional(),
  date: z.iso.date(),
  time: z
    .string()
    .regex(/^\d{1,2}[:.]\d\d( \S+)?$/)
    .optional(),
  team1: team,
  team2: team,
  status: z
    .string()
    .toLowerCase()
    .pipe(z.enum(Object.keys(EXCEPTIONS) as [keyof typeof EXCEPTIONS]))
    .optional(),
  score: z
    .union([
      pair.transform((ft) => ({ ft })),
      z.object({ ht: pair, ft: pair, et: pair, p: pair }).partial(),
    ])
    .nullish(),
  goals1: goals,
  goals2: goals,
});

type Match = z.output<typeof match>;

/** A match with no time locks at the start of its day. */
function kickOff({ date, time = "00:00" }: Match, timezone: string): string | null {
  const [clock = "", named] = time.split(" ");
  const zone = named
    ? (NAMED_OFFSETS[named] ?? (/^UTC/.test(named) ? named.replace("±", "+") : "unknown"))
    : timezone;
  return DateTime.fromISO(`${date}T${clock.replace(".", ":").padStart(5, "0")}`, { zone })
    .toUTC()
    .toISO({ suppressMilliseconds: true });
}

/** Some files store the result after extra time as `ft`. The minutes of the goals give that away. */
function scoreAfter90({ score, goals1, goals2 }: Match): Score | undefined {
  const all = [...goals1, ...goals2];
  const inTime = all.filter(({ minute }) => !(Number.parseInt(String(minute)) > 90));
  const ft = score?.ft;
  return ft && inTime.length < all.length && ft[0] + ft[1] !== inTime.length ? undefined : ft;
}

function readMatch(raw: unknown, league: string | undefined, timezone: string): Fixture | string {
  const { data, error } = match.safeParse(raw);
  if (error) return wrongField(error);
  const { team1: home, team2: away, round: matchday } = data;
  const startsAt = kickOff(data, timezone);
  if (!startsAt) return `Its time, "${data.time}", cannot be read.`;
  const { ht, ...decided } = { ht: undefined, ...data.score };
  const status = data.status
    ? EXCEPTIONS[data.status]
    : Object.keys(decided).length > 0
      ? "finished"
      : ht
        ? "live"
        : "scheduled";
  const result = status === "finished" ? { score: scoreAfter90(data), halfTime: ht } : {};
  // The files have no IDs. Leaving the date out keeps a match the same when it is moved.
  return {
    id: [matchday, home, away].join("|"),
    home,
    away,
    startsAt,
    status,
    ...result,
    league,
    matchday,
  };
}

export function readOpenfootball(
  matches: unknown[],
  league: string | undefined,
  timezone: string,
): Reading {
  const { items, skipped } = readEach(matches, (raw) => readMatch(raw, league, timezone));
  const uses = countBy(items, ({ id }) => id);
  return {
    items: items.map((item) =>
      uses[item.id]! > 1 ? { ...item, id: `${item.id}|${item.startsAt.slice(0, 10)}` } : item,
    ),
    skipped,
  };
}
