import { embeddedUpkeep } from "@/db/embedded/upkeep";
import { dropOldSessions } from "@/lib/accounts/sessions";
import { sweepAttempts } from "@/lib/attempts/sweep";
import { dropOldRehearsals } from "@/lib/campaigns/rehearse";
import { pollFeed, queueDueFeeds } from "@/lib/feeds/poll";
import { catchUp } from "@/lib/insights/recount";
import { forgetVisitors, storeVisits } from "@/lib/insights/visits";
import { dropIdleBoards } from "@/lib/leaderboards/mirror";
import { dropOldCodes } from "@/lib/players/email-codes";
import { applyRetention } from "@/lib/privacy/retention";
import { expireAwards } from "@/lib/prizes/expire";
import { finaliseDue } from "@/lib/results/auto-finalise";
import { finishFinalising } from "@/lib/results/finalise";
import { finishRegrading, regrade } from "@/lib/results/regrade";
import { work } from "@/lib/runtime/queue";
import { repeat } from "@/lib/runtime/repeat";
import { database } from "@/lib/runtime/runtime";
import { deliver } from "@/lib/webhooks/deliver";

/** So that a move which arrived in time at another server is stored before its attempt is ended here. */
const IN_FLIGHT_MS = 500;
/** Between rests, so that counting takes only a small share of a busy server. */
const COUNTING_MS = 1000;

async function tidy(now: number): Promise<void> {
  dropIdleBoards();
  await dropOldRehearsals(now);
  await dropOldCodes(now);
  await forgetVisitors(now);
  await dropOldSessions(now);
}

/** Every server does all of this: each piece is safe to run in several places at once. Returns its stop. */
export async function startBackgroundWork({
  embedded,
}: {
  embedded: boolean;
}): Promise<() => Promise<unknown>> {
  await work("deliver-webhook", { atOnce: 100, workers: 3 }, deliver);
  await work("poll-feed", { atOnce: 10 }, pollFeed);
  await work<{ slug: string; round?: string }>("regrade", {}, ({ slug, round }, now) =>
    round ? regrade(slug, round, now) : finishRegrading(slug, now),
  );
  await work<{ slug: string }>("finalise", {}, ({ slug }, now) => finishFinalising(slug, now));

  const stop = new AbortController();
  const loops = [
    repeat("sweeping attempts", 500, (now) => sweepAttempts(now - IN_FLIGHT_MS), stop.signal),
    repeat("expiring awards", 2000, expireAwards, stop.signal),
    repeat("counting visits", 1000, storeVisits, stop.signal),
    repeat(
      "counting plays",
      10_000,
      (now) => catchUp({ dueBy: now, budgetMs: COUNTING_MS }, now),
      stop.signal,
    ),
    repeat("queueing feeds", 10_000, queueDueFeeds, stop.signal),
    repeat("finalising", 600_000, finaliseDue, stop.signal),
    repeat("applying retention", 6 * 3_600_000, applyRetention, stop.signal),
    repeat("tidying", 60_000, tidy, stop.signal),
    embedded && repeat("database upkeep", 5000, embeddedUpkeep(database()), stop.signal),
  ];
  return () => {
    stop.abort();
    return Promise.all(loops).then(storeVisits);
  };
}
