import { and, eq, isNotNull, isNull, max, notExists } from "drizzle-orm";
import { campaigns, corrections, finalisations } from "@/db/schema/campaigns";
import { findLiveCampaign, type LiveCampaign, WHOLE_CAMPAIGN } from "@/lib/campaigns/live";
import { database, runtime } from "@/lib/runtime/runtime";
import { finalPrizesOf } from "./contenders";
import { finalise, whyNotReady } from "./finalise";

/** Time for staff, or a feed, to put a result right. */
const READY_FOR_MS = 24 * 3_600_000;

async function finaliseIfDue(campaign: LiveCampaign, now: number): Promise<void> {
  const { plan } = campaign;
  const withPrizes = plan.rounds.filter(
    ({ id, disabled }) => !disabled && finalPrizesOf(campaign, id).length > 0,
  );
  for (const { id: scope, closesAt } of [
    ...withPrizes,
    { id: WHOLE_CAMPAIGN, closesAt: plan.closesAt },
  ]) {
    if (
      campaign.finalised.has(scope) ||
      now < closesAt + READY_FOR_MS ||
      whyNotReady(campaign, scope, now)
    )
      continue;
    const [latest] = await database()
      .select({ at: max(corrections.madeAt) })
      .from(corrections)
      .where(
        and(
          eq(corrections.campaignId, campaign.id),
          scope === WHOLE_CAMPAIGN ? undefined : eq(corrections.round, scope),
        ),
      );
    if (now >= (latest?.at ?? 0) + READY_FOR_MS) await finalise(campaign, scope, now);
  }
}

/** Guests are left out, since staff must see who they are before they are paid. */
export async function finaliseDue(now: number): Promise<void> {
  const isFinalised = database()
    .select()
    .from(finalisations)
    .where(
      and(eq(finalisations.campaignId, campaigns.id), eq(finalisations.round, WHOLE_CAMPAIGN)),
    );
  const open = await database()
    .select({ slug: campaigns.slug })
    .from(campaigns)
    .where(
      and(
        isNotNull(campaigns.revisionId),
        isNull(campaigns.rehearsalOf),
        isNull(campaigns.archivedAt),
        notExists(isFinalised),
      ),
    );
  for (const { slug } of open) {
    const campaign = await findLiveCampaign(slug);
    if (!campaign || campaign.plan.document.players === "guest") continue;
    await finaliseIfDue(campaign, now).catch((err) =>
      runtime().log.error({ err, campaign: slug }, "a campaign could not be finalised"),
    );
  }
}
