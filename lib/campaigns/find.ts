import { eq, isNull, type SQL } from "drizzle-orm";
import { type Db, owned } from "@/db/client";
import { campaigns } from "@/db/schema/campaigns";
import { found } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import { type Ability, allow, type Staff } from "@/lib/workspaces/staff";

export const ownCampaign = (staff: Staff, slug: string): SQL =>
  owned(staff, campaigns, eq(campaigns.slug, slug), isNull(campaigns.rehearsalOf));

export interface CampaignHead {
  id: string;
  workspaceId: string;
  slug: string;
  name: string;
  revisionId: string | null;
}

/** One of the staff's campaigns, published or not, without its draft. */
export async function findCampaign(
  staff: Staff,
  ability: Ability,
  wanted: string,
  db: Db = database(),
): Promise<CampaignHead> {
  allow(staff, ability);
  const { id, workspaceId, slug, name, revisionId } = campaigns;
  const [campaign] = await db
    .select({ id, workspaceId, slug, name, revisionId })
    .from(campaigns)
    .where(ownCampaign(staff, wanted));
  return found(campaign, "campaign");
}
