import { z } from "zod";
import type { Fixture, Score } from "@/lib/engine/fixture";
import { readEach, type Reading, wrongField } from "./reading";

const STATUSES = {
  SCHEDULED: "scheduled",
  TIMED: "scheduled",
  IN_PLAY: "live",
  PAUSED: "live",
  EXTRA_TIME: "live",
  PENALTY_SHOOTOUT: "live",
  FINISHED: "finished",
  SUSPENDED: "postponed",
  POSTPONED: "postponed",
  CANCELLED: "cancelled",
  AWARDED: "awarded",
} as const;

const goals = z.int().min(0).nullish();
const pair = z
  .object({ home: goals, away: goals })
  .nullish()
  .transform((score): Score | undefined =>
    typeof score?.home === "number" && typeof score.away === "number"
      ? [score.home, score.away]
      : undefined,
  );
const team = z.object({ name: z.string().max(200).nullish() });

const match = z.object({
  id: z.int(),
  utcDate: z.iso.datetime(),
  status: z.enum(Object.keys(STATUSES) as [keyof typeof STATUSES]),
  matchday: z.int().nullish(),
  stage: z.string().nullish(),
  competition: z.object({ name: z.string().max(200) }).nullish(),
  homeTeam: team,
  awayTeam: team,
  score: z
    .object({
      duration: z.string().nullish(),
      fullTime: pair,
      halfTime: pair,
      regularTime: pair,
      extraTime: pair,
      penalties: pair,
    })
    .nullish(),
});

/** `fullTime` includes extra time and shoot-out kicks, so it serves only when nothing hints at either. */
function scoreAfter90(score: z.output<typeof match>["score"]): Score | undefined {
  const wentOn =
    score?.extraTime || score?.penalties || (score?.duration ?? "REGULAR") !== "REGULAR";
  return score?.regularTime ?? (wentOn ? undefined : score?.fullTime);
}

function matchdayOf({ stage, matchday }: z.output<typeof match>): string | undefined {
  const stageName =
    stage && stage !== "REGULAR_SEASON"
      ? stage[0] + stage.slice(1).toLowerCase().replaceAll("_", " ")
      : undefined;
  return [stageName, matchday && `Matchday ${matchday}`].filter(Boolean).join(", ") || undefined;
}

function readMatch(raw: unknown): Fixture | string {
  const { data, error } = match.safeParse(raw);
  if (error) return wrongField(error);
  const [home, away, status] = [data.homeTeam.name, data.awayTeam.name, STATUSES[data.status]];
  if (!home || !away) return "Its teams are not decided yet.";
  const result =
    status === "finished"
      ? { score: scoreAfter90(data.score), halfTime: data.score?.halfTime }
      : {};
  return {
    id: String(data.id),
    home,
    away,
    startsAt: data.utcDate,
    status,
    ...result,
    league: data.competition?.name,
    matchday: matchdayOf(data),
  };
}

export const readFootballData = (matches: unknown[]): Reading => readEach(matches, readMatch);
