import { and, inArray, or } from "drizzle-orm";
import { type Db, sqlOf } from "@/db/client";
import { promotions } from "@/db/schema/prizes";
import type { Award } from "./awards";

export type Promotion = typeof promotions.$inferSelect;

export interface PromotionRef {
  workspaceId: string;
  key: string;
}

/** The promotions that a transaction gives from. With the lock, their counts cannot change under it. */
export class Shelf {
  private constructor(
    private readonly db: Db,
    private readonly held: Promotion[],
  ) {}

  static async open(
    db: Db,
    wanted: PromotionRef[],
    { alsoIds = [], lock }: { alsoIds?: string[]; lock: boolean },
  ): Promise<Shelf> {
    const workspaceIds = [...new Set(wanted.map(({ workspaceId }) => workspaceId))];
    const keys = [...new Set(wanted.map(({ key }) => key))];
    const query = db
      .select()
      .from(promotions)
      .where(
        or(
          and(inArray(promotions.workspaceId, workspaceIds), inArray(promotions.key, keys)),
          inArray(promotions.id, alsoIds),
        ),
      )
      .orderBy(promotions.id);
    return new Shelf(db, await (lock ? query.for("no key update") : query));
  }

  find({ workspaceId, key }: PromotionRef): Promotion | undefined {
    return this.held.find(
      (promotion) => promotion.workspaceId === workspaceId && promotion.key === key,
    );
  }

  byId(id: string | null): Promotion | undefined {
    return this.held.find((promotion) => promotion.id === id);
  }

  /** Takes one from stock for an award, with its code if the promotion has codes. */
  async take(promotion: Promotion, awardId: string): Promise<void> {
    await sqlOf(this.db)`
      with code as (
        update codes set award_id = ${awardId}
        where ctid = (select ctid from codes where promotion_id = ${promotion.id} and award_id is null limit 1)
      )
      update promotions set awarded = awarded + 1 where id = ${promotion.id}`;
    promotion.awarded++;
  }

  /** Ends an award that was never accepted, and puts its stock back. */
  async takeBack(award: Award, status: "replaced" | "expired" | "revoked"): Promise<void> {
    const ended = await sqlOf(this.db)`
      with ended as (update awards set status = ${status} where id = ${award.id} and status = 'open' returning id, promotion_id),
        code as (update codes set award_id = null where award_id = (select id from ended)),
        stock as (update promotions set awarded = awarded - 1 where id = (select promotion_id from ended))
      select from ended`;
    if (ended.count === 0) return;
    award.status = status;
    const promotion = this.byId(award.promotionId);
    if (promotion) promotion.awarded--;
  }
}

export const leftOf = ({ stock, awarded }: Pick<Promotion, "stock" | "awarded">): number =>
  (stock ?? Infinity) - awarded;

/** Before a campaign is deleted: open awards go back into stock, and accepted ones stay spent. */
export async function retireAwards(tx: Db, campaignId: string): Promise<void> {
  const sql = sqlOf(tx);
  await sql`select from promotions where id in (select promotion_id from awards where campaign_id = ${campaignId}) order by id for no key update`;
  await sql`update codes set award_id = null where award_id in (select id from awards where campaign_id = ${campaignId} and status = 'open')`;
  await sql`
    update promotions set awarded = awarded - held.open, retired = retired + held.accepted
    from (
      select promotion_id, count(*) filter (where status = 'open') as open, count(*) filter (where status = 'accepted') as accepted
      from awards where campaign_id = ${campaignId} group by 1
    ) as held
    where id = held.promotion_id`;
}
