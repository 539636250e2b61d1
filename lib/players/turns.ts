import { z } from "zod";
import { type Db, sqlOf } from "@/db/client";
import { ownLiveCampaign, WHOLE_CAMPAIGN } from "@/lib/campaigns/live";
import { identifier } from "@/lib/engine/fields";
import { invalidField } from "@/lib/runtime/failure";
import { record } from "@/lib/workspaces/audit-log";
import { once } from "@/lib/workspaces/once";
import type { Staff } from "@/lib/workspaces/staff";
import { customerId, identityIn, savePlayer } from "./identity";

export const turnsInput = z.strictObject({
  player: customerId,
  count: z.int().min(1).max(10_000),
  round: identifier.optional(),
});

interface Purse {
  workspaceId: string;
  campaignId: string;
  playerId: number;
  round: string;
}

/** Returns how many the purse then holds. */
export async function addTurns(
  tx: Db,
  { workspaceId, campaignId, playerId, round }: Purse,
  count: number,
): Promise<number> {
  const [purse] = await sqlOf(tx)`
    insert into turns (workspace_id, player_id, campaign_id, round, unspent) values (${workspaceId}, ${playerId}, ${campaignId}, ${round}, ${count})
    on conflict (player_id, campaign_id, round) do update set unspent = least(turns.unspent + excluded.unspent, 1000000000)
    returning unspent`;
  return purse!.unspent;
}

/** Under the entrant's lock, after the rules have found a turn there. */
export async function spendTurn(tx: Db, { campaignId, playerId, round }: Purse): Promise<void> {
  await sqlOf(
    tx,
  )`update turns set unspent = unspent - 1 where player_id = ${playerId} and campaign_id = ${campaignId} and round = ${round}`;
}

export async function grantTurns(
  staff: Staff,
  slug: string,
  input: z.output<typeof turnsInput>,
  idempotencyKey?: string,
): Promise<{ turns: number }> {
  const campaign = await ownLiveCampaign(staff, "edit", slug);
  if (input.round && !campaign.plan.roundsById.has(input.round))
    throw invalidField("round", "The campaign has no such round.");
  return once(staff, idempotencyKey, ["turns", slug, input], async (tx) => {
    const playerId = await savePlayer(tx, identityIn(campaign, input.player));
    await record(tx, staff, `Gave turns (${input.count}) to`, `player ${playerId} in ${slug}`);
    return {
      turns: await addTurns(
        tx,
        {
          workspaceId: staff.workspaceId,
          campaignId: campaign.id,
          playerId,
          round: input.round ?? WHOLE_CAMPAIGN,
        },
        input.count,
      ),
    };
  });
}
