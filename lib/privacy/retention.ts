import { and, eq, isNull, sql } from "drizzle-orm";
import { sqlOf } from "@/db/client";
import { campaigns, revisions } from "@/db/schema/campaigns";
import {
  finalisedAt,
  findLiveCampaign,
  type LiveCampaign,
  WHOLE_CAMPAIGN,
} from "@/lib/campaigns/live";
import { finiteOrNone, toIso } from "@/lib/campaigns/time";
import { finalPrizesOf } from "@/lib/results/contenders";
import { entrantPages } from "@/lib/results/walk";
import { database, runtime } from "@/lib/runtime/runtime";
import { anonymise } from "./erase";

const DAY_MS = 86_400_000;

const awaitsPrizes = (campaign: LiveCampaign, scope: string): boolean =>
  finalPrizesOf(campaign, scope).length > 0 && !finalisedAt(campaign, scope) && !campaign.archived;

/** Whoever last played before this is forgotten. Nobody is while the campaign may still need to reach them. */
function forgetsBefore(campaign: LiveCampaign, now: number): number | undefined {
  const { plan, finalised } = campaign;
  const { retentionDays } = plan.document;
  if (!retentionDays || awaitsPrizes(campaign, WHOLE_CAMPAIGN)) return undefined;
  const before = now - retentionDays * DAY_MS;
  return (finalised.get(WHOLE_CAMPAIGN) ?? finiteOrNone(plan.closesAt) ?? -Infinity) < before
    ? before
    : undefined;
}

/** A player who also belongs to other campaigns keeps their ID until each of those has forgotten them. */
async function forgetEntrants(campaign: LiveCampaign, before: string): Promise<void> {
  const unpaid = campaign.plan.rounds
    .map(({ id }) => id)
    .filter((id) => awaitsPrizes(campaign, id));
  for await (const ids of entrantPages(campaign)) {
    await database().transaction(async (tx) => {
      const forgotten = await sqlOf(tx)`
        update entrants set forgotten = true, details = null where id in (
          select id from entrants where id = any(${ids}::int8[]) and not forgotten order by id for no key update
        ) and not exists (
          select from attempts where entrant_id = entrants.id and (coalesce(submitted_at, created_at) >= ${before}::timestamptz or round = any(${unpaid}::text[]))
        )
        returning player_id::float8 as id`;
      if (forgotten.length === 0) return;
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
    await forgetEntrants(campaign, toIso(before)!)
      .then(() => forgetBystanders(campaign, toIso(before)!))
      .catch((err) =>
        runtime().log.error({ err, campaign: slug }, "retention could not be applied"),
      );
  }
}
