import { eq } from "drizzle-orm";
import { type Db, owned } from "@/db/client";
import { idempotencyKeys } from "@/db/schema/workspaces";
import { invalidField } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import { keyedHash } from "@/lib/runtime/secrets";
import type { Staff } from "./staff";

/** Runs `effect` in a transaction. With a key it runs only the first time, and later calls get that reply. */
export function once<Reply>(
  staff: Staff,
  key: string | undefined,
  asked: unknown,
  effect: (tx: Db) => Promise<Reply>,
): Promise<Reply> {
  return database().transaction(async (tx) => {
    if (key === undefined) return effect(tx);
    const request = keyedHash("idempotency", JSON.stringify(asked));
    const thisKey = owned(staff, idempotencyKeys, eq(idempotencyKeys.key, key));
    const claimed = await tx
      .insert(idempotencyKeys)
      .values({ workspaceId: staff.workspaceId, key, request })
      .onConflictDoNothing()
      .returning();
    if (claimed.length === 0) {
      const [first] = await tx.select().from(idempotencyKeys).where(thisKey);
      if (first?.request !== request)
        throw invalidField("Idempotency-Key", "This key was used for a different request.");
      return JSON.parse(first.reply!);
    }
    const reply = await effect(tx);
    await tx
      .update(idempotencyKeys)
      .set({ reply: JSON.stringify(reply) })
      .where(thisKey);
    return reply;
  });
}
