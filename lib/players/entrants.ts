import { type Db, sqlOf } from "@/db/client";
import type { LiveCampaign } from "@/lib/campaigns/live";
import { Failure } from "@/lib/runtime/failure";

/** Enters the player in the campaign if need be, and takes their lock. */
export async function enter(
  tx: Db,
  { id, workspaceId }: LiveCampaign,
  playerId: number,
  source?: string,
): Promise<number> {
  const [entrant] = await sqlOf(tx)`
    insert into entrants (workspace_id, campaign_id, player_id, source)
    select workspace_id, ${id}, id, ${source || null} from players where id = ${playerId} and workspace_id = ${workspaceId} and not erased
    on conflict on constraint entrants_once do update set forgotten = false
    returning id::float8`;
  if (!entrant) throw new Failure("unauthenticated", "This player no longer exists. Join again.");
  return entrant.id;
}

/** Locks are taken in one order everywhere, so that none can deadlock: entrants, then promotions, each by ID. */
export async function lockEntrants(tx: Db, ids: number[]): Promise<void> {
  await sqlOf(
    tx,
  )`select from entrants where id = any(${ids}::int8[]) order by id for no key update`;
}
