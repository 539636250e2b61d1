import { eq } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { sqlOf } from "@/db/client";
import { attempts } from "@/db/schema/attempts";
import { batched } from "@/lib/runtime/batch";
import { database, singleton } from "@/lib/runtime/runtime";

export type Attempt = typeof attempts.$inferSelect;

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

export const isUuid = (id: string): boolean => UUID.test(id);

/** Open attempts as this server last saw them. That is safe because a write names the `seq` that it read. */
const known = singleton("open attempts", () => new LRUCache<string, Attempt>({ max: 30_000 }));

export const recallAttempt = (id: string): Attempt | undefined => known().get(id);

export function rememberAttempt(attempt: Attempt): void {
  if (attempt.status === "playing") known().set(attempt.id, attempt);
  else known().delete(attempt.id);
}

export async function readAttempt(id: string): Promise<Attempt | undefined> {
  if (!isUuid(id)) return undefined;
  const [attempt] = await database()
    .select()
    .from(attempts)
    .where(eq(attempts.id, id))
    .prepare("attempt")
    .execute();
  if (attempt) rememberAttempt(attempt);
  return attempt;
}

async function writeMoves(moved: Attempt[]): Promise<boolean[]> {
  const ids = moved.map(({ id }) => id);
  // Without `id = any`, the join alone may scan the whole table.
  const rows = await sqlOf(database())`
    update attempts set seq = moved.seq, state = moved.state::json, last_move = moved.last_move
    from unnest(
      ${ids}::uuid[], ${moved.map(({ seq }) => seq)}::int[],
      ${moved.map(({ state }) => JSON.stringify(state))}::text[], ${moved.map(({ lastMove }) => lastMove)}::text[]
    ) as moved (id, seq, state, last_move)
    where attempts.id = any(${ids}::uuid[]) and attempts.id = moved.id and attempts.seq = moved.seq - 1
    returning attempts.id`.values();
  const written = new Set(rows.map(([id]) => id));
  return ids.map((id) => written.has(id));
}

const moves = singleton("move writer", () => batched(writeMoves, ({ id }) => id));

/** Resolves once the move is committed, or with false if the attempt had changed meanwhile. */
export const storeMove = (attempt: Attempt): Promise<boolean> => moves()(attempt);

export type { StoredResult } from "@/db/schema/attempts";

export async function markSeen({ id }: Attempt): Promise<void> {
  await database().update(attempts).set({ unseen: false }).where(eq(attempts.id, id));
}
