import { and, eq, lte } from "drizzle-orm";
import { attempts } from "@/db/schema/attempts";
import { campaigns } from "@/db/schema/campaigns";
import { forgetCampaign, liveCampaign } from "@/lib/campaigns/live";
import { finiteOrNone } from "@/lib/campaigns/time";
import { database, runtime } from "@/lib/runtime/runtime";
import { type Change, settle } from "./settle";
import { sit } from "./sitting";
import { afterRoundEnd, afterWaiting, dueAt } from "./steps";
import { type Attempt, rememberAttempt } from "./store";

const PAGE = 500;
const RETRY_MS = 60_000;

const lookAgainAt = async ({ id, seq }: Attempt, dueAt: number | null): Promise<void> =>
  void (await database()
    .update(attempts)
    .set({ dueAt })
    .where(and(eq(attempts.id, id), eq(attempts.seq, seq))));

async function changeOf(slug: string, attempt: Attempt, now: number): Promise<Change | undefined> {
  const sitting = await sit(await liveCampaign(slug), attempt);
  // A question's own clock waits for its player: the next one must not start unseen.
  const next = sitting.round.traits.wholeGameClock
    ? afterWaiting(sitting, now)
    : afterRoundEnd(sitting, now);
  if (next && next.status !== "playing")
    return { sitting, next: { ...next, unseen: now < sitting.closesAt } };
  const due = attempt.withheld
    ? (finiteOrNone(sitting.closesAt) ?? null)
    : dueAt(sitting, attempt.state);
  const isWaiting = attempt.status === "playing" || attempt.withheld;
  await lookAgainAt(attempt, isWaiting && due !== null && due > now ? due : null);
  return undefined;
}

/**
 * Finishes abandoned attempts, ends those whose round is over, and releases contest entries in the
 * order of their submission. Any number of servers may sweep at once, since each write names a version.
 */
export async function sweepAttempts(now: number, campaignId?: string): Promise<void> {
  for (let more = true; more;) {
    const due = await database()
      .select({ slug: campaigns.slug, attempt: attempts })
      .from(attempts)
      .innerJoin(campaigns, eq(campaigns.id, attempts.campaignId))
      .where(
        and(lte(attempts.dueAt, now), campaignId ? eq(attempts.campaignId, campaignId) : undefined),
      )
      .orderBy(attempts.dueAt, attempts.submittedAt)
      .limit(PAGE);
    for (const slug of new Set(due.map((row) => row.slug))) forgetCampaign(slug);

    // One attempt that cannot be settled must not hold up the rest.
    const putOff = (attempt: Attempt) => (err: unknown) => {
      runtime().log.error({ err, attempt: attempt.id }, "an attempt could not be swept");
      return lookAgainAt(attempt, now + RETRY_MS);
    };
    const changes = await Promise.all(
      due.map(({ slug, attempt }) => changeOf(slug, attempt, now).catch(putOff(attempt))),
    );
    await Promise.all(
      changes.map(
        (change) =>
          change &&
          settle(change).then(
            (stored) => stored && rememberAttempt(change.next),
            putOff(change.sitting.attempt),
          ),
      ),
    );
    more = due.length === PAGE;
  }
}
