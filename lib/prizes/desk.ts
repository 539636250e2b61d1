import { and, eq, inArray, ne } from "drizzle-orm";
import type { Db } from "@/db/client";
import { awards } from "@/db/schema/prizes";
import type { LiveCampaign } from "@/lib/campaigns/live";
import type { Prize } from "@/lib/campaigns/plan";
import { type Award, HELD, isHeld } from "./awards";
import { leftOf, type Promotion, Shelf } from "./stock";

/** Someone who may be given prizes for one round, or for the whole campaign. */
export interface Claimant {
  campaign: LiveCampaign;
  entrantId: number;
  playerId: number;
  round: string;
  attemptId?: string;
  /** See `awards.occasion`. */
  occasion: string;
}

/** Gives prizes out within stock and quotas. To give, its transaction must hold the claimants' locks. */
export class PrizeDesk {
  private readonly givenInRound = new Map<string, number>();

  private constructor(
    private readonly db: Db,
    private readonly shelf: Shelf,
    private readonly known: Award[],
  ) {}

  static async open(
    db: Db,
    claims: { claimant: Claimant; prizes: Prize[] }[],
    { lock }: { lock: boolean },
  ): Promise<PrizeDesk> {
    const entrantIds = claims.map(({ claimant }) => claimant.entrantId);
    const known = await db
      .select()
      .from(awards)
      .where(and(inArray(awards.entrantId, entrantIds), ne(awards.status, "replaced")));
    const wanted = claims.flatMap(({ claimant: { campaign }, prizes }) =>
      prizes.map(({ promotion }) => ({ workspaceId: campaign.workspaceId, key: promotion })),
    );
    const alsoIds = known.flatMap(
      ({ status, promotionId }) => (status === "open" && promotionId) || [],
    );
    return new PrizeDesk(db, await Shelf.open(db, wanted, { alsoIds, lock }), known);
  }

  /** The claimant's awards in this round, including any that ran out unaccepted. */
  awardsOf({ entrantId, round, occasion }: Claimant): Award[] {
    return this.known.filter(
      (award) =>
        award.entrantId === entrantId &&
        award.round === round &&
        award.occasion === occasion &&
        award.status !== "replaced",
    );
  }

  private promotionOf({ campaign }: Claimant, prize: Prize): Promotion | undefined {
    return this.shelf.find({ workspaceId: campaign.workspaceId, key: prize.promotion });
  }

  private async countInRound({ campaign, round }: Claimant, prize: Prize): Promise<number> {
    const key = `${campaign.id} ${round} ${prize.id}`;
    const counted = and(
      eq(awards.campaignId, campaign.id),
      eq(awards.prize, prize.id),
      eq(awards.round, round),
      inArray(awards.status, HELD),
    );
    if (!this.givenInRound.has(key))
      this.givenInRound.set(key, await this.db.$count(awards, counted));
    return this.givenInRound.get(key)!;
  }

  private recount({ campaignId, round, prize }: Award, change: number): void {
    const key = `${campaignId} ${round} ${prize}`;
    if (this.givenInRound.has(key))
      this.givenInRound.set(key, this.givenInRound.get(key)! + change);
  }

  /** Whether there is any of the prize left for anyone in this round. */
  async hasAny(claimant: Claimant, prize: Prize): Promise<boolean> {
    const promotion = this.promotionOf(claimant, prize);
    const inStock = claimant.campaign.rehearsal || (promotion && leftOf(promotion) > 0);
    return (
      Boolean(inStock) &&
      (!prize.maxPerRound || (await this.countInRound(claimant, prize)) < prize.maxPerRound)
    );
  }

  async canGive(claimant: Claimant, prize: Prize): Promise<boolean> {
    if (this.awardsOf(claimant).some((award) => award.prize === prize.id)) return false;
    const won = this.known.filter(
      (award) =>
        award.entrantId === claimant.entrantId && award.prize === prize.id && isHeld(award),
    );
    return won.length < (prize.maxPerPlayer ?? Infinity) && this.hasAny(claimant, prize);
  }

  async give(
    claimant: Claimant,
    prize: Prize,
    now: number,
    earnedBy: Partial<Pick<Award, "measure" | "level" | "rank">> = {},
  ): Promise<Award | undefined> {
    if (!(await this.canGive(claimant, prize))) return undefined;
    const { campaign, attemptId = null, entrantId, playerId, round, occasion } = claimant;
    const promotion = this.promotionOf(claimant, prize);
    const [award] = await this.db
      .insert(awards)
      .values({
        ...{
          workspaceId: campaign.workspaceId,
          campaignId: campaign.id,
          entrantId,
          playerId,
          attemptId,
          round,
          occasion,
        },
        ...{ measure: null, level: null, rank: null, ...earnedBy },
        prize: prize.id,
        promotion: prize.promotion,
        promotionId: campaign.rehearsal ? null : promotion!.id,
        title: prize.title ?? promotion?.name ?? prize.name,
        image: prize.image ?? null,
        status: "open",
        createdAt: now,
        acceptBy: prize.acceptWithinHours
          ? now + Math.round(prize.acceptWithinHours * 3_600_000)
          : null,
      })
      .returning()
      .prepare("award")
      .execute();
    if (!campaign.rehearsal) await this.shelf.take(promotion!, award!.id);
    this.known.push(award!);
    this.recount(award!, 1);
    return award;
  }

  async takeBack(award: Award, status: "replaced" | "revoked"): Promise<void> {
    await this.shelf.takeBack(award, status);
    this.recount(award, -1);
  }
}
