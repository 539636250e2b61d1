import { eq } from "drizzle-orm";
import { owned } from "@/db/client";
import { entrants, players } from "@/db/schema/players";
import { ownLiveCampaign } from "@/lib/campaigns/live";
import { restand } from "@/lib/leaderboards/standings";
import { passOnDrawnPrizes } from "@/lib/results/pay";
import { found } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import { record } from "@/lib/workspaces/audit-log";
import { allow, type Staff } from "@/lib/workspaces/staff";

/** Boards then show a generated name. */
export async function setNameHidden(
  staff: Staff,
  playerId: number,
  nameHidden: boolean,
): Promise<void> {
  allow(staff, "edit");
  const [player] = await database()
    .update(players)
    .set({ nameHidden })
    .where(owned(staff, players, eq(players.id, playerId)))
    .returning({ id: players.id });
  await record(
    database(),
    staff,
    `${nameHidden ? "Hid" : "Showed"} the nickname of the player numbered`,
    String(found(player, "player").id),
  );
}

/** A disqualified player leaves the campaign's boards, and can neither play in it nor accept its prizes. */
export async function setDisqualified(
  staff: Staff,
  slug: string,
  playerId: number,
  disqualified: boolean,
  now: number,
): Promise<void> {
  const campaign = await ownLiveCampaign(staff, "edit", slug);
  await database().transaction(async (tx) => {
    const [entrant] = await tx
      .update(entrants)
      .set({ disqualified })
      .where(
        owned(
          staff,
          entrants,
          eq(entrants.campaignId, campaign.id),
          eq(entrants.playerId, playerId),
        ),
      )
      .returning({ id: entrants.id });
    const { id } = found(entrant, "player");
    await restand(tx, [id]);
    await record(
      tx,
      staff,
      disqualified ? "Disqualified" : "Reinstated",
      `player ${playerId} in ${slug}`,
    );
    if (disqualified) await passOnDrawnPrizes(tx, campaign, id, now);
  });
}
