import type { FeedFollower, Fixture } from "@/lib/engine/fixture";
import type { Config, Prediction } from "./config";
import { settle } from "./markets";

/** A match whose sides are no longer those that players picked between is left to staff. */
function fixtureOf(
  { event }: Prediction,
  source: string,
  fixtures: Map<string, Fixture>,
): Fixture | undefined {
  const fixture = event?.feed?.source === source ? fixtures.get(event.feed.fixture) : undefined;
  return fixture?.home === event?.home && fixture?.away === event?.away ? fixture : undefined;
}

function rescheduled(question: Prediction, { startsAt, status }: Fixture, now: number): Prediction {
  const event = question.event!;
  const flag =
    status === "postponed" || status === "cancelled" || status === "awarded" ? status : undefined;
  const hasMoved = Date.parse(startsAt) !== Date.parse(event.startsAt);
  const wasLocked = Date.parse(event.startsAt) <= now;
  const isUnderWay = status !== "scheduled" && status !== "postponed";
  // A lock that has come is written down, so that no later change of the feed can lift it.
  const lockNow = (wasLocked && hasMoved) || (isUnderWay && Date.parse(startsAt) > now);
  const lockedAt =
    question.lockedAt ??
    (lockNow ? new Date(Math.min(now, Date.parse(event.startsAt))).toISOString() : undefined);
  return hasMoved || flag !== question.flag || lockedAt !== question.lockedAt
    ? { ...question, flag, lockedAt, event: { ...event, startsAt } }
    : question;
}

export const feedFollower: FeedFollower<Config> = {
  followed: ({ questions }) =>
    questions.flatMap(({ event }) =>
      event?.feed ? { source: event.feed.source, startsAt: Date.parse(event.startsAt) } : [],
    ),

  reschedule: (round, source, fixtures, now) => ({
    ...round,
    questions: round.questions.map((question) => {
      const fixture = fixtureOf(question, source, fixtures);
      return fixture ? rescheduled(question, fixture, now) : question;
    }),
  }),

  settle: ({ questions }, source, fixtures, now) =>
    questions.flatMap((question) => {
      const fixture = fixtureOf(question, source, fixtures);
      const correct =
        fixture?.status === "finished" && Date.parse(fixture.startsAt) <= now
          ? settle(question.event!.feed!, fixture)
          : undefined;
      return correct?.every((id) => question.options.some((option) => option.id === id))
        ? { question: question.id, correct }
        : [];
    }),
};
