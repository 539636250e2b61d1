import { and, eq, isNull, lte, or, sql } from "drizzle-orm";
import { owned } from "@/db/client";
import { campaigns } from "@/db/schema/campaigns";
import { feeds } from "@/db/schema/results";
import { finalisedAt, findLiveCampaign } from "@/lib/campaigns/live";
import { enqueue } from "@/lib/runtime/queue";
import { database } from "@/lib/runtime/runtime";
import { unseal } from "@/lib/runtime/secrets";
import { fetchFixtures } from "./fetch";
import { followFeed } from "./follow";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** How often to look, given one kick-off: often around it, seldom further off, and not at all a month on. */
export function pollEvery(startsAt: number, now: number): number {
  const since = now - startsAt;
  if (since > -15 * MINUTE && since < 4 * HOUR) return MINUTE;
  if (Math.abs(since) < 2 * DAY) return 30 * MINUTE;
  return since < 30 * DAY ? 12 * HOUR : Infinity;
}

interface FeedRef {
  workspaceId: string;
  key: string;
}

/** A failure keeps the matches that were last read, and is shown to staff. */
export async function pollFeed(ref: FeedRef, now: number, timeoutMs = 15_000): Promise<void> {
  const thisFeed = owned(ref, feeds, eq(feeds.key, ref.key));
  const [feed] = await database().select().from(feeds).where(thisFeed);
  if (!feed?.url || now < (feed.notBefore ?? 0)) return;

  const fetched = await fetchFixtures(
    {
      ...feed,
      url: feed.url,
      apiKey: feed.sealedApiKey ? unseal(feed.sealedApiKey) : undefined,
      timeoutMs,
    },
    now,
  );
  const outcome =
    "fixtures" in fetched
      ? { fixtures: fetched.fixtures, fetchedAt: now, trouble: null }
      : { trouble: fetched.trouble };
  // A slow reply must not replace one that was asked for later.
  const isLatest = or(isNull(feeds.fetchedAt), lte(feeds.fetchedAt, now));
  const stored = await database()
    .update(feeds)
    .set({ ...outcome, triedAt: now, notBefore: now + fetched.waitMs })
    .where(and(thisFeed, isLatest))
    .returning({ key: feeds.key });
  if ("fixtures" in fetched && stored.length > 0)
    await followFeed({ ...feed, fixtures: fetched.fixtures }, now);
}

/** Queues a poll of each feed that is due. The update that claims it lets only one server do so. */
export async function queueDueFeeds(now: number): Promise<void> {
  const using = await database()
    .select({ slug: campaigns.slug })
    .from(campaigns)
    .where(
      and(
        sql`cardinality(${campaigns.feeds}) > 0`,
        isNull(campaigns.rehearsalOf),
        isNull(campaigns.archivedAt),
      ),
    );
  for (const { slug } of using) {
    const campaign = await findLiveCampaign(slug);
    const followed =
      campaign?.plan.rounds.flatMap(({ id, game, config }) =>
        finalisedAt(campaign, id) ? [] : (game.feeds?.followed(config) ?? []),
      ) ?? [];
    for (const key of new Set(followed.map(({ source }) => source))) {
      const every = followed.reduce(
        (least, { source, startsAt }) =>
          source === key ? Math.min(least, pollEvery(startsAt, now)) : least,
        Infinity,
      );
      if (every === Infinity) continue;
      // After a failure the next try does not wait for half a day.
      const isDue = or(
        isNull(feeds.triedAt),
        lte(feeds.triedAt, now - every),
        and(sql`${feeds.trouble} is not null`, lte(feeds.triedAt, now - 10 * MINUTE)),
      );
      await database().transaction(async (tx) => {
        const claimed = await tx
          .update(feeds)
          .set({ triedAt: now })
          .where(
            owned(
              campaign!,
              feeds,
              eq(feeds.key, key),
              sql`${feeds.url} is not null`,
              isDue,
              or(isNull(feeds.notBefore), lte(feeds.notBefore, now)),
            ),
          )
          .returning({ workspaceId: feeds.workspaceId, key: feeds.key });
        await enqueue(
          tx,
          "poll-feed",
          claimed.map((data) => ({ data })),
        );
      });
    }
  }
}
