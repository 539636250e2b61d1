import { and, eq, inArray } from "drizzle-orm";
import { type Db, owned, sqlOf } from "@/db/client";
import { emailCodes, entrants, players } from "@/db/schema/players";
import { erasedId, plainId } from "@/lib/players/identity";
import { found } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import { record } from "@/lib/workspaces/audit-log";
import { allow, type Staff } from "@/lib/workspaces/staff";
import { playersOf, type Who } from "./person";

/**
 * Takes away all that tells who these players are. Their attempts, awards and points stay, so that totals
 * and stock still add up. Returns the customer IDs that they had.
 */
export async function anonymise(tx: Db, playerIds: number[]): Promise<string[]> {
  await tx.update(entrants).set({ details: null }).where(inArray(entrants.playerId, playerIds));
  const known = await tx
    .select()
    .from(players)
    .where(and(inArray(players.id, playerIds), eq(players.erased, false)))
    .orderBy(players.id)
    .for("update");
  const erased = known.map((player) => ({ id: player.id, hash: erasedId(player) }));
  await sqlOf(tx)`
    with erased as (select * from json_to_recordset(${JSON.stringify(erased)}::json) as erased (id int8, hash text)),
    logged as (
      update deliveries set body = jsonb_set(body::jsonb, '{data,player}', to_jsonb(hash))::text from erased where player_id = erased.id
    )
    update players set customer_id = hash, erased = true, invited = false, name = null, attributes = '{}' from erased where players.id = erased.id`;
  return known.map(({ customerId }) => customerId);
}

/** Lists keep the hash in the ID's place, so that someone who was excluded stays so. */
async function hideInSegments(
  tx: Db,
  { workspaceId }: Staff,
  customerId: string,
): Promise<boolean> {
  const { count } = await sqlOf(tx)`
    with listed as (
      delete from segment_members where workspace_id = ${workspaceId} and customer_id = ${customerId}
        and segment in (select key from segments where workspace_id = ${workspaceId}) returning segment
    )
    insert into segment_members (workspace_id, segment, customer_id)
    select ${workspaceId}, segment, ${erasedId({ workspaceId, customerId })} from listed
    on conflict (workspace_id, segment, customer_id) do update set segment = excluded.segment`;
  return count > 0;
}

export async function erasePerson(staff: Staff, who: Who): Promise<{ erased: number }> {
  allow(staff, "edit");
  return database().transaction(async (tx) => {
    const ids = await playersOf(tx, staff, who);
    const customerIds = [
      ...(await anonymise(tx, ids)),
      ...(typeof who === "string" ? [who] : []),
    ].map(plainId);
    const listed = [];
    for (const id of new Set(customerIds)) listed.push(await hideInSegments(tx, staff, id));
    if (!listed.includes(true)) found(ids[0], "player");
    await tx
      .delete(emailCodes)
      .where(owned(staff, emailCodes, inArray(emailCodes.address, customerIds)));
    await record(
      tx,
      staff,
      "Erased",
      ids.length > 0 ? `player ${ids.join(", ")}` : "someone in a segment",
    );
    return { erased: ids.length };
  });
}
