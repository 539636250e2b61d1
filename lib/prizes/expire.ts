import { and, eq, isNotNull, lte } from "drizzle-orm";
import { awards } from "@/db/schema/prizes";
import { lockEntrants } from "@/lib/players/entrants";
import { database } from "@/lib/runtime/runtime";
import { Shelf } from "./stock";

/** Puts awards that were not accepted in time back into stock. */
export async function expireAwards(now: number): Promise<void> {
  const overdue = await database()
    .select()
    .from(awards)
    .where(and(eq(awards.status, "open"), lte(awards.acceptBy, now), isNotNull(awards.promotionId)))
    .limit(500);
  if (overdue.length === 0) return;
  await database().transaction(async (tx) => {
    await lockEntrants(
      tx,
      overdue.map(({ entrantId }) => entrantId),
    );
    const shelf = await Shelf.open(tx, [], {
      alsoIds: overdue.map(({ promotionId }) => promotionId!),
      lock: true,
    });
    for (const award of overdue) await shelf.takeBack(award, "expired");
  });
}
