import { eq, gt } from "drizzle-orm";
import { z } from "zod";
import { type Db, owned, sqlOf } from "@/db/client";
import { players } from "@/db/schema/players";
import { type CampaignHead, findCampaign } from "@/lib/campaigns/find";
import { download } from "@/lib/exports/download";
import { Failure } from "@/lib/runtime/failure";
import { inParts, type OnProgress } from "@/lib/runtime/in-parts";
import { database, runtime } from "@/lib/runtime/runtime";
import { isSameSecret, keyedHash } from "@/lib/runtime/secrets";
import { record } from "@/lib/workspaces/audit-log";
import type { Staff } from "@/lib/workspaces/staff";
import { customerId, erasedId, localIdentity, plainId, savePlayer } from "./identity";

export const invitesInput = z.strictObject({
  invitees: z.array(customerId).max(1_000_000, "Use at most 1,000,000."),
});

const inviteOf = (campaignId: string, playerId: number): string =>
  `${playerId}-${keyedHash("invites", `${campaignId} ${playerId}`).slice(0, 32)}`;

export function invitedPlayer({ id }: { id: string }, invite: string): number {
  const playerId = Number.parseInt(invite);
  if (!isSameSecret(invite, inviteOf(id, playerId)))
    throw new Failure("unauthenticated", "This invitation is not valid.");
  return playerId;
}

const inviteesOf = (
  campaign: { id: string; workspaceId: string },
  after = 0,
): ReturnType<typeof owned> =>
  owned(
    campaign,
    players,
    eq(players.campaignId, campaign.id),
    eq(players.invited, true),
    gt(players.id, after),
  );

/** Someone who was erased and is invited again is the same player, with the same limits. */
async function recogniseErased(tx: Db, campaign: CampaignHead, invitees: string[]): Promise<void> {
  const rows = await tx
    .select({ hash: players.customerId })
    .from(players)
    .where(owned(campaign, players, eq(players.campaignId, campaign.id), eq(players.erased, true)));
  const erased = new Set(rows.map(({ hash }) => hash));
  for (const id of erased.size > 0 ? invitees : []) {
    const identity = localIdentity(campaign, id);
    if (erased.has(erasedId(identity))) await savePlayer(tx, identity);
  }
}

/** Adds those who are not invited yet, and returns how many are in all. */
export async function invite(
  staff: Staff,
  slug: string,
  invitees: string[],
  onProgress?: OnProgress,
): Promise<number> {
  const campaign = await findCampaign(staff, "edit", slug);
  await database().transaction(async (tx) => {
    const write = (part: string[]): Promise<unknown> => sqlOf(tx)`
      insert into players (workspace_id, realm, campaign_id, invited, customer_id)
      select ${staff.workspaceId}, ${campaign.id}::text, ${campaign.id}::uuid, true, unnest(${part}::text[])
      on conflict on constraint players_identity do update set invited = true`;
    const ids = [...new Set(invitees.map(plainId))];
    await recogniseErased(tx, campaign, ids);
    await inParts(ids, write, onProgress);
    await record(tx, staff, "Added invitees to", slug);
  });
  return database().$count(players, inviteesOf(campaign));
}

/** Each invitee with their link, as CSV. */
export async function exportInvites(staff: Staff, slug: string): Promise<Response> {
  const campaign = await findCampaign(staff, "edit", slug);
  async function* pages(): AsyncIterable<string[][]> {
    for (let after = 0; ;) {
      const page = await database()
        .select({ id: players.id, invitee: players.customerId })
        .from(players)
        .where(inviteesOf(campaign, after))
        .orderBy(players.id)
        .limit(2000);
      if (page.length === 0) return;
      yield page.map(({ id, invitee }) => [
        invitee,
        `${runtime().settings.url}/play/${slug}?invite=${inviteOf(campaign.id, id)}`,
      ]);
      after = page.at(-1)!.id;
    }
  }
  await record(database(), staff, "Exported the invite links of", slug);
  return download(`${slug}-invites`, "csv", { headings: ["Invitee", "Link"], pages: pages() });
}
