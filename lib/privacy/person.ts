import { eq, or } from "drizzle-orm";
import { union } from "es-toolkit";
import { type Db, owned } from "@/db/client";
import { entrants, players } from "@/db/schema/players";
import { addressHash, plainId } from "@/lib/players/identity";
import type { Staff } from "@/lib/workspaces/staff";

/** A customer ID or an email address, or the number of one player. */
export type Who = string | number;

/** Every player that stands for the person: under that ID, or having given that address in a form. */
export async function playersOf(db: Db, staff: Staff, who: Who): Promise<number[]> {
  const isThem =
    typeof who === "number"
      ? eq(players.id, who)
      : or(eq(players.customerId, who), eq(players.customerId, plainId(who)));
  const named = await db
    .select({ id: players.id })
    .from(players)
    .where(owned(staff, players, isThem));
  const byForm =
    typeof who === "string"
      ? await db
          .select({ id: entrants.playerId })
          .from(entrants)
          .where(owned(staff, entrants, eq(entrants.address, addressHash(who))))
      : [];
  return union(
    named.map(({ id }) => id),
    byForm.map(({ id }) => id),
  );
}
