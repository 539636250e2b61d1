import { desc, isNull } from "drizzle-orm";
import { owned } from "@/db/client";
import { campaigns } from "@/db/schema/campaigns";
import { totalsOf } from "@/lib/insights/totals";
import { found } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import { allow, type Staff } from "@/lib/workspaces/staff";
import { ownCampaign } from "./find";
import { findLiveCampaign, type LiveCampaign, WHOLE_CAMPAIGN } from "./live";

export type CampaignState = "draft" | "scheduled" | "live" | "paused" | "ended" | "archived";

export function stateOf(campaign: LiveCampaign | undefined, now: number): CampaignState {
  if (!campaign) return "draft";
  if (campaign.archived) return "archived";
  if (now >= campaign.plan.closesAt || campaign.finalised.has(WHOLE_CAMPAIGN)) return "ended";
  if (campaign.pauseMessage !== null) return "paused";
  return now < campaign.plan.opensAt ? "scheduled" : "live";
}

export interface CampaignStatus {
  name: string;
  state: CampaignState;
  pauseMessage: string | null;
  draftVersion: number;
  publishedVersion: number | null;
  /** What the published campaign is made of, for filters and headings. It holds no answer. */
  outline: {
    timezone: string;
    rounds: Named[];
    prizes: Named[];
    segments: string[];
    fields: Named[];
  };
}

interface Named {
  id: string;
  name: string;
}

export async function getStatus(staff: Staff, slug: string, now: number): Promise<CampaignStatus> {
  allow(staff, "read");
  const { name, pauseMessage, draftVersion, publishedVersion, archivedAt } = campaigns;
  const [row] = await database()
    .select({ name, pauseMessage, draftVersion, publishedVersion, archivedAt })
    .from(campaigns)
    .where(ownCampaign(staff, slug));
  const { archivedAt: archived, ...status } = found(row, "campaign");
  const live = await findLiveCampaign(slug);
  const { timezone = "UTC", prizes = [], details } = live?.plan.document ?? {};
  const named = ({ id, name }: { id: string; name?: string }): Named => ({ id, name: name || id });
  return {
    ...status,
    state: archived ? "archived" : stateOf(live, now),
    outline: {
      timezone,
      rounds: live?.plan.rounds.map(({ id, label }) => ({ id, name: label })) ?? [],
      prizes: prizes.map(named),
      segments: live?.plan.segments ?? [],
      fields: (details?.fields ?? []).map(({ id, label }) => ({ id, name: label })),
    },
  };
}

export interface CampaignSummary {
  slug: string;
  name: string;
  state: CampaignState;
  plays: number;
  winners: number;
}

export async function listCampaigns(staff: Staff, now: number): Promise<CampaignSummary[]> {
  allow(staff, "read");
  const rows = await database()
    .select({
      slug: campaigns.slug,
      name: campaigns.name,
      archivedAt: campaigns.archivedAt,
      id: campaigns.id,
    })
    .from(campaigns)
    .where(owned(staff, campaigns, isNull(campaigns.rehearsalOf)))
    .orderBy(desc(campaigns.createdAt));
  const totals = await totalsOf(
    staff,
    rows.map(({ id }) => id),
    now,
  );
  return Promise.all(
    rows.map(async ({ id, archivedAt, ...row }) => ({
      ...row,
      ...(totals.get(id) ?? { plays: 0, winners: 0 }),
      state: archivedAt ? "archived" : stateOf(await findLiveCampaign(row.slug), now),
    })),
  );
}
