import type { Db } from "@/db/client";
import { campaigns } from "@/db/schema/campaigns";
import { newId, slugOf } from "@/lib/engine/fields";
import { database } from "@/lib/runtime/runtime";
import { record } from "@/lib/workspaces/audit-log";
import { allow, type Staff } from "@/lib/workspaces/staff";
import type { CampaignDocument } from "./document/campaign";
import { getDraft } from "./drafts";

/** False when the slug is taken. */
export async function insertCampaign(
  db: Db,
  staff: Staff,
  slug: string,
  draft: CampaignDocument,
): Promise<boolean> {
  allow(staff, "edit");
  const inserted = await db
    .insert(campaigns)
    .values({
      workspaceId: staff.workspaceId,
      slug,
      name: draft.name,
      draft,
      draftEditor: staff.name,
    })
    .onConflictDoNothing()
    .returning({ id: campaigns.id });
  if (inserted.length > 0) await record(db, staff, "Created the campaign", slug);
  return inserted.length > 0;
}

/** Makes a draft, and returns the slug that its name gave it. */
export async function createCampaign(
  staff: Staff,
  draft: CampaignDocument,
  db: Db = database(),
): Promise<string> {
  const plain = slugOf(draft.name) || "game";
  for (let slug = plain; ; slug = `${plain}-${newId().slice(0, 4)}`) {
    if (await insertCampaign(db, staff, slug, draft)) return slug;
  }
}

export async function duplicateCampaign(staff: Staff, slug: string): Promise<string> {
  const { document } = await getDraft(staff, slug);
  return createCampaign(staff, { ...document, name: `${document.name.slice(0, 190)} (copy)` });
}
