import { and, eq, inArray, isNull, lte, or, type SQL } from "drizzle-orm";
import { maxBy } from "es-toolkit";
import { type Db, sqlOf } from "@/db/client";
import { campaigns } from "@/db/schema/campaigns";
import { recounts, talliedBlocks, type Tally } from "@/db/schema/insights";
import { freshCampaign } from "@/lib/campaigns/live";
import { database, runtime } from "@/lib/runtime/runtime";
import { awardsIn, type Block, playsIn } from "./block";
import { count } from "./count";

export const LOOK_AGAIN_MS = 60_000;
/** The longer an attempt has stood open, the less likely it is to move. */
const BACK_OFF = 8;

type Place = Pick<typeof recounts.$inferSelect, "campaignId" | "round" | "block">;

const at = (table: typeof recounts | typeof talliedBlocks, place: Place): SQL | undefined =>
  and(
    eq(table.campaignId, place.campaignId),
    eq(table.round, place.round),
    eq(table.block, place.block),
  );

async function replaceTallies(
  tx: Db,
  { campaign, round, block }: Block,
  fresh: Tally[],
): Promise<void> {
  const place = { campaignId: campaign.id, round, block };
  const [old] = await tx.select().from(talliedBlocks).where(at(talliedBlocks, place));
  const changes = [...fresh, ...(old?.tallies ?? []).map((tally) => tally.with(4, -tally[4]))];
  await sqlOf(tx)`
    insert into tallies (workspace_id, campaign_id, round, day, segment, measure, key, count)
    select ${campaign.workspaceId}, ${campaign.id}, ${round}, (change ->> 0)::date, change ->> 1, change ->> 2, change ->> 3, sum((change ->> 4)::int8)
    from jsonb_array_elements(${JSON.stringify(changes)}::jsonb) as change
    group by 4, 5, 6, 7 having sum((change ->> 4)::int8) <> 0 order by 4, 5, 6, 7
    on conflict on constraint tallies_key do update set count = tallies.count + excluded.count`;
  await tx
    .insert(talliedBlocks)
    .values({ ...place, workspaceId: campaign.workspaceId, tallies: fresh })
    .onConflictDoUpdate({
      target: [talliedBlocks.campaignId, talliedBlocks.round, talliedBlocks.block],
      set: { tallies: fresh },
    });
}

/**
 * Two recounts of one block always share a request, and only the one that takes all of its requests
 * stores its figures. So any number of servers may count at once, and stale figures never win.
 */
async function recount(slug: string, place: Place, now: number): Promise<void> {
  const asked = await database()
    .select({ id: recounts.id })
    .from(recounts)
    .where(at(recounts, place));
  if (asked.length === 0) return;
  const block = { ...place, campaign: await freshCampaign(slug) };
  const plays = await playsIn(block);
  const fresh = count(plays, await awardsIn(block), block.campaign.plan.document.timezone);
  const newestOpen = maxBy(
    plays.filter(({ mayMoveUnseen }) => mayMoveUnseen),
    ({ createdAt }) => createdAt,
  );

  await database().transaction(async (tx) => {
    const ids = asked.map(({ id }) => id);
    const taken = await sqlOf(
      tx,
    )`select from recounts where id = any(${ids}::int8[]) order by id for update`;
    if (taken.count < ids.length) return;
    await sqlOf(tx)`delete from recounts where id = any(${ids}::int8[])`;
    await replaceTallies(tx, block, fresh);
    if (!newestOpen) return;
    const age = now - newestOpen.createdAt;
    const wait = age < 10 * LOOK_AGAIN_MS ? LOOK_AGAIN_MS : age * BACK_OFF;
    await tx.insert(recounts).values({ ...place, dueAt: Math.round(now + wait) });
  });
}

/** One block that cannot be counted must not hold up the rest. */
async function putOff(place: Place, now: number, err: unknown): Promise<void> {
  runtime().log.error({ err, ...place }, "plays could not be counted");
  await database()
    .update(recounts)
    .set({ dueAt: now + LOOK_AGAIN_MS })
    .where(at(recounts, place));
}

interface Wanted {
  /** Every campaign, if absent. */
  campaignIds?: string[];
  /** Open attempts are looked at again if that is due by this moment. */
  dueBy: number;
  budgetMs: number;
}

/** Brings tallies up to date for as long as the budget lasts, and tells whether that was long enough. */
export async function catchUp(
  { campaignIds, dueBy, budgetMs }: Wanted,
  now: number,
): Promise<boolean> {
  const stopAt = performance.now() + budgetMs;
  const { campaignId, round, block, dueAt } = recounts;
  const due = await database()
    .selectDistinct({ campaignId, round, block })
    .from(recounts)
    .where(
      and(campaignIds && inArray(campaignId, campaignIds), or(isNull(dueAt), lte(dueAt, dueBy))),
    )
    .limit(budgetMs);
  for (const place of due) {
    if (performance.now() > stopAt) return false;
    const [campaign] = await database()
      .select({ slug: campaigns.slug })
      .from(campaigns)
      .where(and(eq(campaigns.id, place.campaignId), isNull(campaigns.rehearsalOf)));
    if (campaign) await recount(campaign.slug, place, now).catch((err) => putOff(place, now, err));
    else await database().delete(recounts).where(eq(campaignId, place.campaignId));
  }
  return due.length < budgetMs;
}

/** For a change to what every figure means, such as the campaign's time zone. */
export async function recountAll(tx: Db, campaignId: string): Promise<void> {
  await sqlOf(tx)`
    insert into recounts (campaign_id, round, block)
    select campaign_id, round, block from tallied_blocks where campaign_id = ${campaignId}
    union select campaign_id, round, block from recounts where campaign_id = ${campaignId}`;
}
