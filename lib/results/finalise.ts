import { and, eq, inArray, isNull, lte, or } from "drizzle-orm";
import { attempts } from "@/db/schema/attempts";
import { campaigns, finalisations } from "@/db/schema/campaigns";
import { players } from "@/db/schema/players";
import { awards } from "@/db/schema/prizes";
import { isResolved } from "@/lib/attempts/sitting";
import { sweepAttempts } from "@/lib/attempts/sweep";
import { isFinalPrize } from "@/lib/campaigns/document/prize";
import {
  forgetCampaign,
  freshCampaign,
  type LiveCampaign,
  ownLiveCampaign,
  raiseGradingVersion,
  WHOLE_CAMPAIGN,
} from "@/lib/campaigns/live";
import type { Round } from "@/lib/campaigns/plan";
import { lockEntrants } from "@/lib/players/entrants";
import { awardEvent, HELD } from "@/lib/prizes/awards";
import { grantPrizes } from "@/lib/prizes/grant";
import { Failure, found } from "@/lib/runtime/failure";
import { enqueue, TAKE_OVER_MS } from "@/lib/runtime/queue";
import { database } from "@/lib/runtime/runtime";
import { emit } from "@/lib/webhooks/emit";
import { record } from "@/lib/workspaces/audit-log";
import type { Staff } from "@/lib/workspaces/staff";
import { payFinalPrizes } from "./pay";
import { finishRegrading, regrade } from "./regrade";
import { entrantPages, plansFor, sittingsOf } from "./walk";

const roundsIn = ({ plan }: LiveCampaign, scope: string): Round[] =>
  scope === WHOLE_CAMPAIGN
    ? plan.rounds.filter(({ disabled }) => !disabled)
    : [found(plan.roundsById.get(scope), "round")];

/** Why the round or campaign cannot be finalised yet, if it cannot. */
export function whyNotReady(
  campaign: LiveCampaign,
  scope: string,
  now: number,
): string | undefined {
  const waiting = roundsIn(campaign, scope).find((round) =>
    round.traits.gradedLater ? !isResolved(round) : now < round.closesAt,
  );
  const name = waiting?.label;
  return (
    waiting &&
    (waiting.traits.gradedLater
      ? `${name} has a question that is neither resolved nor cancelled.`
      : `${name} has not ended.`)
  );
}

/** A prediction's thresholds wait for this. A player who holds a level is not given it again. */
async function payThresholds(campaign: LiveCampaign, round: string, now: number): Promise<void> {
  if (campaign.plan.prizes.every(isFinalPrize)) return;
  for await (const ids of entrantPages(campaign)) {
    const plans = await plansFor(campaign, ids, round);
    await database().transaction(async (tx) => {
      await lockEntrants(tx, ids);
      const played = (await sittingsOf(tx, campaign, plans, ids, round)).filter(
        ({ attempt }) => attempt.result && attempt.submittedAt,
      );
      await emit(
        tx,
        (await grantPrizes(tx, played, now)).map(({ award }) =>
          awardEvent("award.created", campaign, award),
        ),
      );
    });
  }
}

async function pay(campaign: LiveCampaign, scope: string, now: number): Promise<void> {
  const unpaid = and(
    eq(finalisations.campaignId, campaign.id),
    eq(finalisations.round, scope),
    isNull(finalisations.paidAt),
  );
  if (campaign.plan.roundsById.get(scope)?.traits.gradedLater) {
    await regrade(campaign.slug, scope, now);
    await payThresholds(campaign, scope, now);
  }
  await database().transaction(async (tx) => {
    const [claimed] = await tx.update(finalisations).set({ paidAt: now }).where(unpaid).returning();
    if (!claimed) return;
    await payFinalPrizes(tx, campaign, scope, now);
    if (scope === WHOLE_CAMPAIGN)
      await emit(tx, [
        { type: "campaign.finalised", campaign, subjectId: campaign.id, at: now, data: {} },
      ]);
  });
}

/** Pays whatever has been closed and not yet paid: the rounds first, and then the campaign. */
export async function finishFinalising(slug: string, now: number): Promise<void> {
  const unpaid = await database()
    .select({ round: finalisations.round })
    .from(finalisations)
    .innerJoin(campaigns, eq(campaigns.id, finalisations.campaignId))
    .where(and(eq(campaigns.slug, slug), isNull(finalisations.paidAt)));
  if (unpaid.length === 0) return;
  const campaign = await freshCampaign(slug);
  const positionOf = ({ round }: { round: string }): number =>
    campaign.plan.roundsById.get(round)?.position ?? campaign.plan.rounds.length;
  for (const { round } of unpaid.sort((a, b) => positionOf(a) - positionOf(b)))
    await pay(campaign, round, now);
}

/** Closes the round or campaign, and then pays. Once it has closed, a job sees the paying through. */
export async function finalise(campaign: LiveCampaign, scope: string, now: number): Promise<void> {
  const { id: campaignId, workspaceId, slug } = campaign;
  if (!campaign.finalised.has(scope) && !campaign.finalised.has(WHOLE_CAMPAIGN)) {
    const why = whyNotReady(campaign, scope, now);
    if (why) throw new Failure("unresolved", why);
    await finishRegrading(slug, now);
    await sweepAttempts(now, campaignId);
    if (
      (await database().$count(
        attempts,
        and(eq(attempts.campaignId, campaignId), lte(attempts.dueAt, now)),
      )) > 0
    ) {
      throw new Failure(
        "unavailable",
        "Some attempts are still being closed. Try again in a moment.",
        { retryAfter: 1 },
      );
    }
    const closing = [...new Set([...roundsIn(campaign, scope).map(({ id }) => id), scope])];
    await database().transaction(async (tx) => {
      await raiseGradingVersion(tx, campaignId);
      await tx
        .insert(finalisations)
        .values(closing.map((round) => ({ workspaceId, campaignId, round, closedAt: now })))
        .onConflictDoNothing();
      await enqueue(tx, "finalise", [{ data: { slug }, startAt: now + TAKE_OVER_MS }]);
    });
    forgetCampaign(slug);
  }
  await finishFinalising(slug, now);
}

export interface FinalAward {
  player: string;
  playerId: number;
  entrantId: number;
  prize: string;
  round?: string;
  rank?: number;
}

/** What finalising has given, in the same order on every call. */
export async function finalAwards(
  { id, plan }: LiveCampaign,
  scope: string,
): Promise<FinalAward[]> {
  const isFinal = or(
    inArray(
      awards.prize,
      plan.prizes.filter(isFinalPrize).map((prize) => prize.id),
    ),
    inArray(
      awards.round,
      plan.rounds.filter(({ traits }) => traits.gradedLater).map((round) => round.id),
    ),
  );
  const rows = await database()
    .select({
      player: players.customerId,
      playerId: awards.playerId,
      entrantId: awards.entrantId,
      prize: awards.prize,
      round: awards.round,
      rank: awards.rank,
    })
    .from(awards)
    .innerJoin(players, eq(players.id, awards.playerId))
    .where(
      and(
        eq(awards.campaignId, id),
        isFinal,
        inArray(awards.status, [...HELD, "expired"]),
        scope === WHOLE_CAMPAIGN ? undefined : eq(awards.round, scope),
      ),
    )
    .orderBy(awards.round, awards.rank, awards.prize, awards.entrantId);
  return rows.map(({ round, rank, ...row }) => ({
    ...row,
    round: round || undefined,
    rank: rank ?? undefined,
  }));
}

export async function finaliseAsStaff(
  staff: Staff,
  slug: string,
  scope: string,
  now: number,
): Promise<FinalAward[]> {
  const campaign = await ownLiveCampaign(staff, "edit", slug);
  if (scope !== WHOLE_CAMPAIGN) found(campaign.plan.roundsById.get(scope), "round");
  await finalise(campaign, scope, now);
  if (!campaign.finalised.has(scope))
    await record(database(), staff, "Finalised", scope ? `${slug}, ${scope}` : slug);
  return finalAwards(campaign, scope);
}
