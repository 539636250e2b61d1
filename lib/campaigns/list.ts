import { desc, isNotNull, isNull, sql } from "drizzle-orm";
import { owned } from "@/db/client";
import { campaigns } from "@/db/schema/campaigns";
import { database } from "@/lib/runtime/runtime";
import { type LiveLobby, publicLobby } from "@/lib/workspaces/lobbies";
import { allow, type Staff } from "@/lib/workspaces/staff";
import { findLiveCampaign, type LiveCampaign, WHOLE_CAMPAIGN } from "./live";

export type CampaignState = "draft" | "scheduled" | "live" | "paused" | "ended" | "archived";

export function stateOf(campaign: LiveCampaign | undefined, now: number): CampaignState {
  if (!campaign) return "draft";
  if (campaign.archived) return "archived";
  if (now >= campaign.plan.closesAt || campaign.finalised.has(WHOLE_CAMPAIGN)) return "ended";
  if (campaign.pauseMessage !== null) return "paused";
  return now < campaign.plan.opensAt ? "scheduled" : "live";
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
      plays: sql<number>`(select count(*)::int from attempts where campaign_id = campaigns.id and status <> 'void')`,
      winners: sql<number>`(select count(distinct entrant_id)::int from awards where campaign_id = campaigns.id and status in ('open', 'accepted'))`,
    })
    .from(campaigns)
    .where(owned(staff, campaigns, isNull(campaigns.rehearsalOf)))
    .orderBy(desc(campaigns.createdAt));
  return Promise.all(
    rows.map(async ({ archivedAt, ...row }) => ({
      ...row,
      state: archivedAt ? "archived" : stateOf(await findLiveCampaign(row.slug), now),
    })),
  );
}

/** A lobby with the running campaigns that it lists. */
export async function openLobby(
  workspaceKey: string,
  key: string,
  now: number,
): Promise<{ lobby: LiveLobby; campaigns: LiveCampaign[] } | undefined> {
  const lobby = await publicLobby(workspaceKey, key);
  if (!lobby) return undefined;
  const rows = await database()
    .select({ slug: campaigns.slug })
    .from(campaigns)
    .where(
      owned(
        lobby,
        campaigns,
        isNull(campaigns.rehearsalOf),
        isNull(campaigns.archivedAt),
        isNotNull(campaigns.revisionId),
      ),
    )
    .orderBy(campaigns.createdAt);
  const published = await Promise.all(rows.map(({ slug }) => findLiveCampaign(slug)));
  const isListed = (campaign?: LiveCampaign): campaign is LiveCampaign => {
    const document = campaign?.plan.document;
    return (
      document?.lobby === key &&
      document.listed &&
      document.players !== "invite" &&
      !document.kioskOnly &&
      stateOf(campaign, now) === "live"
    );
  };
  return { lobby, campaigns: published.filter(isListed) };
}
