import { createSigner, createVerifier } from "fast-jwt";
import { LRUCache } from "lru-cache";
import { findLiveCampaign, type LiveCampaign } from "@/lib/campaigns/live";
import { Failure } from "@/lib/runtime/failure";
import { singleton } from "@/lib/runtime/runtime";
import { keyFor } from "@/lib/runtime/secrets";

const DAY_SECONDS = 86_400;

interface Claims {
  player: number;
  campaign: string;
  slug: string;
  /** How the player joined. A campaign that changes who plays stops taking the old passes. */
  as: string;
  /** Only this sort can be traded for a new pass, or a pass could be renewed for ever. */
  handoff?: true;
  exp: number;
}

/** A player who has shown a pass, with their campaign and its time. */
export interface Visitor {
  playerId: number;
  campaign: LiveCampaign;
  now: number;
}

const passes = singleton("passes", () => ({
  sign: createSigner({ key: keyFor("passes"), algorithm: "HS256", noTimestamp: true }),
  verify: createVerifier({ key: keyFor("passes"), algorithms: ["HS256"], ignoreExpiration: true }),
  /** A player shows the same pass with every move. */
  verified: new LRUCache<string, Claims>({ max: 20_000 }),
}));

const admittedAs = ({ plan: { document } }: LiveCampaign): string =>
  document.kioskOnly ? "kiosk" : document.players;

function sign(
  campaign: LiveCampaign,
  player: number,
  now: number,
  seconds: number,
  handoff?: true,
): string {
  const exp = Math.floor(now / 1000) + seconds;
  return passes().sign({
    player,
    campaign: campaign.id,
    slug: campaign.slug,
    as: admittedAs(campaign),
    handoff,
    exp,
  } satisfies Claims);
}

export const issuePass = (campaign: LiveCampaign, player: number, now: number): string =>
  sign(campaign, player, now, (campaign.plan.document.players === "token" ? 1 : 90) * DAY_SECONDS);

/** A short-lived pass, for a link that takes a winner to the campaign on which they won a turn. */
export const issueHandoff = (campaign: LiveCampaign, player: number, now: number): string =>
  sign(campaign, player, now, 3600, true);

function claimsOf(pass: string): Claims | undefined {
  const { verified, verify } = passes();
  try {
    return verified.get(pass) ?? verified.set(pass, verify(pass)).get(pass);
  } catch {
    return undefined;
  }
}

/** With a slug, the pass must be for that campaign. */
export async function admit(pass: string, now: number, slug?: string): Promise<Visitor> {
  const claims = claimsOf(pass);
  const campaign =
    claims && now < claims.exp * 1000 ? await findLiveCampaign(claims.slug) : undefined;
  if (!claims || campaign?.id !== claims.campaign || admittedAs(campaign) !== claims.as) {
    throw new Failure("unauthenticated", "The pass is missing, expired or not valid. Join again.");
  }
  if (slug !== undefined && slug !== campaign.slug)
    throw new Failure("not-found", "The pass is for another campaign.");
  return { playerId: claims.player, campaign, now: now + campaign.clockOffsetMs };
}

export async function passForHandoff(
  campaign: LiveCampaign,
  handoff: string,
  now: number,
): Promise<string | undefined> {
  const { playerId } = await admit(handoff, now, campaign.slug);
  return claimsOf(handoff)?.handoff && issuePass(campaign, playerId, now);
}
