import { type LiveLobby, liveLobby, publicLobby } from "@/lib/workspaces/lobbies";
import { findLiveCampaign } from "./live";

const sitesOf = (lobby?: LiveLobby): string =>
  lobby?.allowedSites.length ? `'self' ${lobby.allowedSites.join(" ")}` : "*";

/** Who may frame the page at this path, as a content security policy says it. Only play pages can be framed. */
export async function frameAncestors(path: string): Promise<string> {
  // A name with escapes could be one campaign here and another to the router.
  const [, area, first = "", second = ""] =
    /^\/(play|lobby)\/([\w-]+)(?:\/([\w-]+))?$/.exec(path) ?? [];
  if (area === "lobby") return sitesOf(await publicLobby(first, second));
  if (area !== "play") return "'none'";
  const campaign = await findLiveCampaign(first);
  return campaign?.rehearsal
    ? "'self'"
    : sitesOf(campaign && (await liveLobby(campaign, campaign.plan.document.lobby)));
}
