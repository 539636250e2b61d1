import { timingSafeEqual } from "node:crypto";
import { eq, gt } from "drizzle-orm";
import { chunk } from "es-toolkit";
import { z } from "zod";
import { owned, sqlOf } from "@/db/client";
import { players } from "@/db/schema/players";
import { findCampaign } from "@/lib/campaigns/find";
import { Failure } from "@/lib/runtime/failure";
import { database, runtime } from "@/lib/runtime/runtime";
import { keyedHash } from "@/lib/runtime/secrets";
import type { Staff } from "@/lib/workspaces/staff";
import { customerId, plainId } from "./identity";

export const invitesInput = z.strictObject({
  invitees: z.array(customerId).max(1_000_000, "Use at most 1,000,000."),
});

const inviteOf = (campaignId: string, playerId: number): string =>
  `${playerId}-${keyedHash("invites", `${campaignId} ${playerId}`).slice(0, 32)}`;

export function invitedPlayer({ id }: { id: string }, invite: string): number {
  const playerId = Number.parseInt(invite);
  const [given, expected] = [Buffer.from(invite), Buffer.from(inviteOf(id, playerId))];
  if (given.length !== expected.length || !timingSafeEqual(given, expected))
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

/** Adds those who are not invited yet, and returns how many are in all. */
export async function invite(staff: Staff, slug: string, invitees: string[]): Promise<number> {
  const campaign = await findCampaign(staff, "edit", slug);
  await database().transaction(async (tx) => {
    for (const part of chunk([...new Set(invitees.map(plainId))], 10_000)) {
      await sqlOf(tx)`
        insert into players (workspace_id, realm, campaign_id, invited, customer_id)
        select ${staff.workspaceId}, ${campaign.id}::text, ${campaign.id}::uuid, true, unnest(${part}::text[])
        on conflict on constraint players_identity do update set invited = true`;
    }
  });
  return database().$count(players, inviteesOf(campaign));
}

/** The header, and then each invitee with their link, a page at a time. */
export async function inviteLinks(staff: Staff, slug: string): Promise<AsyncIterable<string[][]>> {
  const campaign = await findCampaign(staff, "edit", slug);
  return (async function* () {
    yield [["Invitee", "Link"]];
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
  })();
}
