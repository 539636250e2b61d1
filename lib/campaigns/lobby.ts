import { isNotNull, isNull } from "drizzle-orm";
import { owned } from "@/db/client";
import { campaigns } from "@/db/schema/campaigns";
import { database } from "@/lib/runtime/runtime";
import { type LiveLobby, publicLobby } from "@/lib/workspaces/lobbies";
import { stateOf } from "./list";
import { findLiveCampaign, type LiveCampaign } from "./live";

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
