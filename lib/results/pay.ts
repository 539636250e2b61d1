import { and, eq, isNotNull } from "drizzle-orm";
import { chunk } from "es-toolkit";
import type { Db } from "@/db/client";
import { entrants } from "@/db/schema/players";
import { awards } from "@/db/schema/prizes";
import { drawEntries } from "@/db/schema/results";
import type { LiveCampaign } from "@/lib/campaigns/live";
import type { Prize } from "@/lib/campaigns/plan";
import { lockEntrants } from "@/lib/players/entrants";
import { awardEvent } from "@/lib/prizes/awards";
import { type Claimant, PrizeDesk } from "@/lib/prizes/desk";
import { Shelf } from "@/lib/prizes/stock";
import { emit } from "@/lib/webhooks/emit";
import { type Contender, contendersFor, finalPrizesOf } from "./contenders";

/** Goes down the line until `count` have been given or there is none left. */
async function giveInOrder(
  tx: Db,
  campaign: LiveCampaign,
  round: string,
  prize: Prize,
  line: Contender[],
  count: number,
  now: number,
): Promise<void> {
  let wanted = count;
  for (const part of chunk(line, Math.min(Math.max(count, 10), 500))) {
    const claims = part.map(({ entrantId, playerId, attemptId, rank }) => ({
      rank,
      prizes: [prize],
      claimant: {
        campaign,
        entrantId,
        playerId,
        attemptId,
        round,
        occasion: "",
      } satisfies Claimant,
    }));
    await lockEntrants(
      tx,
      part.map(({ entrantId }) => entrantId),
    );
    const desk = await PrizeDesk.open(tx, claims, { lock: true });
    for (const { claimant, rank = null } of claims) {
      if (wanted === 0 || !(await desk.hasAny(claimant, prize))) return;
      const award = await desk.give(claimant, prize, now, { rank });
      if (!award) continue;
      wanted--;
      await emit(tx, [awardEvent("award.created", campaign, award)]);
    }
  }
}

export async function payFinalPrizes(
  tx: Db,
  campaign: LiveCampaign,
  scope: string,
  now: number,
): Promise<void> {
  for (const prize of finalPrizesOf(campaign, scope)) {
    const line = await contendersFor(tx, campaign, scope, prize);
    const frozen = line.flatMap(({ entrantId, attemptId, pseudonym }, index) =>
      pseudonym
        ? {
            workspaceId: campaign.workspaceId,
            campaignId: campaign.id,
            round: scope,
            prize: prize.id,
            position: index + 1,
            pseudonym,
            entrantId,
            attemptId,
          }
        : [],
    );
    for (const part of chunk(frozen, 2000)) await tx.insert(drawEntries).values(part);
    await giveInOrder(tx, campaign, scope, prize, line, prize.when.draw ?? line.length, now);
  }
}

/** A disqualified winner's drawn prizes go to the next in each order, unless they have already been accepted. */
export async function passOnDrawnPrizes(
  tx: Db,
  campaign: LiveCampaign,
  entrantId: number,
  now: number,
): Promise<void> {
  for (const award of await tx
    .select()
    .from(awards)
    .where(
      and(
        eq(awards.entrantId, entrantId),
        eq(awards.status, "open"),
        isNotNull(awards.promotionId),
      ),
    )) {
    const prize = campaign.plan.prizes.find(({ id, when }) => id === award.prize && when.draw);
    if (!prize) continue;
    await (
      await Shelf.open(tx, [], { alsoIds: [award.promotionId!], lock: true })
    ).takeBack(award, "revoked");
    const line = await tx
      .select({
        entrantId: entrants.id,
        playerId: entrants.playerId,
        attemptId: drawEntries.attemptId,
      })
      .from(drawEntries)
      .innerJoin(entrants, eq(entrants.id, drawEntries.entrantId))
      .where(
        and(
          eq(drawEntries.campaignId, campaign.id),
          eq(drawEntries.round, award.round),
          eq(drawEntries.prize, prize.id),
          eq(entrants.disqualified, false),
        ),
      )
      .orderBy(drawEntries.position);
    await giveInOrder(tx, campaign, award.round, prize, line, 1, now);
  }
}
