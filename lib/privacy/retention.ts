import { and, eq, isNull, sql } from "drizzle-orm";
import { sqlOf } from "@/db/client";
import { campaigns, revisions } from "@/db/schema/campaigns";
import { isFinalPrize } from "@/lib/campaigns/document/prize";
import { findLiveCampaign, type LiveCampaign, WHOLE_CAMPAIGN } from "@/lib/campaigns/live";
import { finiteOrNone } from "@/lib/campaigns/time";
import { database } from "@/lib/runtime/runtime";
import { anonymise } from "./erase";

const DAY_MS = 86_400_000;
const PAGE = 500;

/** Whoever last played before this is forgotten. Nobody is while the campaign may still need to reach them. */
export function forgetsBefore(
  { plan, finalised, archived }: LiveCampaign,
  now: number,
): number | undefined {
  const { retentionDays } = plan.document;
  const finalisedAt = finalised.get(WHOLE_CAMPAIGN);
  if (!retentionDays || (plan.prizes.some(isFinalPrize) && !finalisedAt && !archived))
    return undefined;
  const before = now - retentionDays * DAY_MS;
  return (finalisedAt ?? finiteOrNone(plan.closesAt) ?? -Infinity) < before ? before : undefined;
}

/** A player who also belongs to other campaigns keeps their ID until each of those has forgotten them. */
async function forgetEntrants({ id }: LiveCampaign, before: string): Promise<void> {
  for (let after = 0; ;) {
    const page = await sqlOf(database())`
      select id::float8 from entrants where campaign_id = ${id} and id > ${after} and not forgotten order by id limit ${PAGE}`;
    if (page.length === 0) return;
    after = page.at(-1)!.id;
    await database().transaction(async (tx) => {
      const forgotten = await sqlOf(tx)`
        update entrants set forgotten = true, details = null where id in (
          select id from entrants where id = any(${page.map((entrant) => entrant.id)}::int8[]) order by id for no key update
        ) and not exists (select from attempts where entrant_id = entrants.id and coalesce(submitted_at, created_at) >= ${before}::timestamptz)
        returning player_id::float8 as id`;
      const idle = await sqlOf(tx)`
        select id::float8 from players where id = any(${forgotten.map((player) => player.id)}::int8[])
          and not exists (select from entrants where player_id = players.id and not forgotten)`;
      await anonymise(
        tx,
        idle.map((player) => player.id),
      );
    });
  }
}

/** Guests who never started, and invitees who never came to a campaign that has ended. */
async function forgetBystanders({ id, plan }: LiveCampaign, before: string): Promise<void> {
  await sqlOf(database())`
    delete from players where campaign_id = ${id} and created_at < ${before}::timestamptz
      and (not invited or ${Number.isFinite(plan.closesAt)}) and not exists (select from entrants where player_id = players.id)`;
}

export async function applyRetention(now: number): Promise<void> {
  const limited = await database()
    .select({ slug: campaigns.slug })
    .from(campaigns)
    .innerJoin(revisions, eq(revisions.id, campaigns.revisionId))
    .where(
      and(isNull(campaigns.rehearsalOf), sql`${revisions.document} -> 'retentionDays' is not null`),
    );
  for (const { slug } of limited) {
    const campaign = await findLiveCampaign(slug);
    const before = campaign && forgetsBefore(campaign, now);
    if (!before) continue;
    await forgetEntrants(campaign, new Date(before).toISOString());
    await forgetBystanders(campaign, new Date(before).toISOString());
  }
}
