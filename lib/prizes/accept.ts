import { eq } from "drizzle-orm";
import { type Db, owned } from "@/db/client";
import { campaigns } from "@/db/schema/campaigns";
import { awards, codes, promotions } from "@/db/schema/prizes";
import { refusal } from "@/lib/access/refusal";
import { isExcluded } from "@/lib/access/rules";
import { loadSituation } from "@/lib/access/situation";
import { isUuid } from "@/lib/attempts/store";
import { type LiveCampaign, WHOLE_CAMPAIGN } from "@/lib/campaigns/live";
import { checkedDetails } from "@/lib/players/details";
import { lockEntrants } from "@/lib/players/entrants";
import type { Visitor } from "@/lib/players/pass";
import { movePoints } from "@/lib/players/points";
import { addTurns } from "@/lib/players/turns";
import { Failure, found } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import { emit } from "@/lib/webhooks/emit";
import { type Award, awardEvent, type ShownAward, showAward } from "./awards";

/** Pays the award out, and returns the code to show, if it has one. */
async function payOut(tx: Db, award: Award): Promise<string | null> {
  if (!award.promotionId) return "REHEARSAL";
  const [promotion] = await tx
    .select()
    .from(promotions)
    .where(eq(promotions.id, award.promotionId));
  const { type, amount, turnCampaign, sharedCode, workspaceId } = promotion!;
  if (type === "points") await movePoints(tx, award.playerId, amount!, `Prize: ${award.title}`);
  if (type === "turn") {
    const [target] = await tx
      .select({ id: campaigns.id })
      .from(campaigns)
      .where(owned(award, campaigns, eq(campaigns.slug, turnCampaign!)));
    if (!target)
      throw new Failure("award-closed", "The game that this turn was for no longer exists.");
    await addTurns(
      tx,
      { workspaceId, campaignId: target.id, playerId: award.playerId, round: WHOLE_CAMPAIGN },
      1,
    );
  }
  if (type !== "codes") return sharedCode;
  const [taken] = await tx.select().from(codes).where(eq(codes.awardId, award.id));
  return taken!.code;
}

/** The award as it is under its entrant's lock. */
export async function lockedAward(
  tx: Db,
  id: string,
  isTheirs: (award: Award) => boolean,
): Promise<Award> {
  const read = async (): Promise<Award> => {
    const [award] = isUuid(id) ? await tx.select().from(awards).where(eq(awards.id, id)) : [];
    return found(award && isTheirs(award) ? award : undefined, "award");
  };
  await lockEntrants(tx, [(await read()).entrantId]);
  return read();
}

/** Accepting again changes nothing. */
export async function acceptLocked(
  tx: Db,
  campaign: LiveCampaign,
  award: Award,
  now: number,
): Promise<Award> {
  if (award.status === "accepted") return award;
  if (award.status !== "open" || now >= (award.acceptBy ?? Infinity)) {
    throw new Failure(
      "award-closed",
      award.status === "replaced"
        ? "A better prize has replaced this one."
        : "This prize can no longer be accepted.",
    );
  }
  if (isExcluded(campaign.plan, await loadSituation(tx, campaign, award.playerId)))
    throw refusal(campaign, { code: "not-eligible" });

  const [accepted] = await tx
    .update(awards)
    .set({ status: "accepted", acceptedAt: now, code: await payOut(tx, award) })
    .where(eq(awards.id, award.id))
    .returning();
  await emit(tx, [awardEvent("award.accepted", campaign, accepted!)]);
  return accepted!;
}

export function acceptAward({ campaign, playerId, now }: Visitor, id: string): Promise<ShownAward> {
  return database().transaction(async (tx) => {
    const award = await lockedAward(
      tx,
      id,
      (award) => award.playerId === playerId && award.campaignId === campaign.id,
    );
    // What the form requires, such as an age, is required of a winner too.
    const form = campaign.plan.document.details;
    if (form && award.status === "open" && !(await loadSituation(tx, campaign, playerId)).details)
      checkedDetails(form, {}, now);
    return showAward(await acceptLocked(tx, campaign, award, now));
  });
}
