import { eq } from "drizzle-orm";
import { owned, sqlOf } from "@/db/client";
import { campaigns } from "@/db/schema/campaigns";
import { entrants } from "@/db/schema/players";
import { promotions } from "@/db/schema/prizes";
import { retireAwards } from "@/lib/prizes/stock";
import { Failure, invalidField } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import { record } from "@/lib/workspaces/audit-log";
import type { Staff } from "@/lib/workspaces/staff";
import { getDraft } from "./drafts";
import { findCampaign } from "./find";
import { forgetCampaign } from "./live";

async function change(
  staff: Staff,
  slug: string,
  action: string,
  set: Partial<typeof campaigns.$inferInsert>,
): Promise<void> {
  const { id } = await findCampaign(staff, "edit", slug);
  await database().transaction(async (tx) => {
    await tx.update(campaigns).set(set).where(eq(campaigns.id, id));
    await record(tx, staff, action, slug);
  });
  forgetCampaign(slug);
}

/** A message, even an empty one, pauses the campaign. Null resumes it. */
export const setPause = (staff: Staff, slug: string, pauseMessage: string | null): Promise<void> =>
  change(staff, slug, pauseMessage === null ? "Resumed" : "Paused", { pauseMessage });

export const setArchived = (
  staff: Staff,
  slug: string,
  archived: boolean,
  now: number,
): Promise<void> =>
  change(staff, slug, archived ? "Archived" : "Restored", { archivedAt: archived ? now : null });

/** Only until it is published, since links, passes and turns name a campaign by its slug. */
export async function changeSlug(staff: Staff, slug: string, wanted: string): Promise<string> {
  await database().transaction(async (tx) => {
    const { id, publishedVersion } = await getDraft(staff, slug, tx);
    if (wanted === slug) return;
    if (publishedVersion !== null)
      throw invalidField("wanted", "A published campaign keeps its link.");
    if ((await tx.$count(campaigns, eq(campaigns.slug, wanted))) > 0)
      throw invalidField("wanted", "This link is taken. Choose another.");
    await tx.update(campaigns).set({ slug: wanted }).where(eq(campaigns.id, id));
    await record(tx, staff, `Changed the link of ${slug} to`, wanted);
  });
  return wanted;
}

export async function deleteCampaign(staff: Staff, slug: string, typedName: string): Promise<void> {
  await database().transaction(async (tx) => {
    const { id, name } = await findCampaign(staff, "edit", slug, tx);
    if (typedName.trim() !== name.trim())
      throw invalidField("name", `Type "${name}" to delete this campaign and its attempts.`);
    const [turn] = await tx
      .select()
      .from(promotions)
      .where(owned(staff, promotions, eq(promotions.turnCampaign, slug)))
      .limit(1);
    if (turn)
      throw new Failure(
        "in-use",
        `The promotion "${turn.name}" gives turns on this campaign. Point it to another first.`,
      );
    // With every entrant locked and no new one possible, no award can be made while stock is counted.
    await sqlOf(tx)`select from campaigns where id = ${id} for update`;
    await tx
      .select({ id: entrants.id })
      .from(entrants)
      .where(eq(entrants.campaignId, id))
      .orderBy(entrants.id)
      .for("update");
    await retireAwards(tx, id);
    await record(tx, staff, "Deleted the campaign", slug);
    await tx.delete(campaigns).where(eq(campaigns.id, id));
  });
  forgetCampaign(slug);
}
