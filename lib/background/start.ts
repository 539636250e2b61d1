import { embeddedUpkeep } from "@/db/embedded/upkeep";
import { sweepAttempts } from "@/lib/attempts/sweep";
import { dropOldRehearsals } from "@/lib/campaigns/rehearse";
import { pollFeed, queueDueFeeds } from "@/lib/feeds/poll";
import { dropIdleBoards } from "@/lib/leaderboards/mirror";
import { dropOldCodes } from "@/lib/players/email-codes";
import { expireAwards } from "@/lib/prizes/accept";
import { finaliseDue } from "@/lib/results/auto-finalise";
import { finishFinalising } from "@/lib/results/finalise";
import { finishRegrading, regrade } from "@/lib/results/regrade";
import { work } from "@/lib/runtime/queue";
import { repeat } from "@/lib/runtime/repeat";
import { database } from "@/lib/runtime/runtime";
import { deliver } from "@/lib/webhooks/deliver";

/** So that a move which arrived in time at another server is stored before its attempt is ended here. */
const IN_FLIGHT_MS = 500;

async function tidy(now: number): Promise<void> {
  dropIdleBoards();
  await dropOldRehearsals(now);
  await dropOldCodes(now);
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
    repeat("queueing feeds", 10_000, queueDueFeeds, stop.signal),
    repeat("finalising", 600_000, finaliseDue, stop.signal),
    repeat("tidying", 60_000, tidy, stop.signal),
    embedded && repeat("database upkeep", 5000, embeddedUpkeep(database()), stop.signal),
  ];
  return () => {
    stop.abort();
    return Promise.all(loops);
  };
}
