import { z } from "zod";
import { type Db, sqlOf } from "@/db/client";
import { invalidField } from "@/lib/runtime/failure";
import { record } from "@/lib/workspaces/audit-log";
import { once } from "@/lib/workspaces/once";
import { allow, type Staff } from "@/lib/workspaces/staff";
import { customerIdentity, findCustomer, savePlayer } from "./identity";

export const pointsInput = z.strictObject({
  amount: z.int().min(-1_000_000_000).max(1_000_000_000),
});

/** Changes a balance and its ledger together. Undefined, with no change, if the balance would go below zero. */
export async function movePoints(
  tx: Db,
  playerId: number,
  amount: number,
  reason: string,
): Promise<number | undefined> {
  const [moved] = await sqlOf(tx)`
    with moved as (
      update players set points = points + ${amount} where id = ${playerId} and points + ${amount} >= 0
      returning id, workspace_id, points
    ), entry as (
      insert into point_entries (workspace_id, player_id, amount, reason) select workspace_id, id, ${amount}, ${reason} from moved
    )
    select points::float8 from moved`;
  return moved?.points;
}

/** A customer who has not played yet is made. */
export function addPoints(
  staff: Staff,
  customerId: string,
  amount: number,
  idempotencyKey?: string,
): Promise<{ points: number }> {
  allow(staff, "edit");
  return once(staff, idempotencyKey, ["points", customerId, amount], async (tx) => {
    const playerId =
      (await findCustomer(tx, staff, customerId)) ??
      (await savePlayer(tx, customerIdentity(staff, customerId)));
    const points = await movePoints(tx, playerId, amount, `Given by ${staff.name}`);
    if (points === undefined) throw invalidField("amount", "A balance cannot go below zero.");
    await record(tx, staff, `Gave ${amount} points to the player numbered`, String(playerId));
    return { points };
  });
}
