import { eq } from "drizzle-orm";
import { owned } from "@/db/client";
import { campaigns } from "@/db/schema/campaigns";
import { awards } from "@/db/schema/prizes";
import { isUuid } from "@/lib/attempts/store";
import { liveCampaign } from "@/lib/campaigns/live";
import { Failure, found } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import { record } from "@/lib/workspaces/audit-log";
import { allow, type Staff } from "@/lib/workspaces/staff";
import { acceptLocked, lockedAward } from "./accept";

/** Marks a prize as handed over, once. Taking it from staff's hands is accepting it. */
export async function handOver(staff: Staff, id: string, now: number): Promise<void> {
  allow(staff, "staffBooth");
  const [row] = isUuid(id)
    ? await database()
        .select({ slug: campaigns.slug })
        .from(awards)
        .innerJoin(campaigns, eq(campaigns.id, awards.campaignId))
        .where(owned(staff, awards, eq(awards.id, id)))
    : [];
  const campaign = await liveCampaign(found(row, "award").slug);
  await database().transaction(async (tx) => {
    const award = await lockedAward(tx, id, () => true);
    if (award.handedOverAt)
      throw new Failure("award-closed", "This prize has already been handed over.");
    await acceptLocked(tx, campaign, award, now);
    await tx.update(awards).set({ handedOverAt: now }).where(eq(awards.id, id));
    await record(tx, staff, "Handed over", `${award.title} to player ${award.playerId}`);
  });
}
