import { and, eq } from "drizzle-orm";
import { type Db, sqlOf } from "@/db/client";
import { pickCounts } from "@/db/schema/attempts";
import type { World } from "@/lib/engine/game";
import { cache, FRESH_MS } from "@/lib/runtime/cache";
import { database } from "@/lib/runtime/runtime";
import type { Sitting } from "./sitting";
import type { Attempt } from "./store";

type Crowd = NonNullable<World["crowd"]>;

const crowds = cache<Crowd>("crowds", { max: 500, ttl: FRESH_MS });

export function crowdOf({ campaign, round }: Sitting): Promise<Crowd> {
  return crowds.get(`${campaign.id} ${round.id}`, async () => {
    const rows = await database()
      .select()
      .from(pickCounts)
      .where(and(eq(pickCounts.campaignId, campaign.id), eq(pickCounts.round, round.id)));
    const crowd = new Map<string, Record<string, number>>();
    for (const { question, option, picks } of rows)
      crowd.set(question, { ...crowd.get(question), [option]: picks });
    return Object.fromEntries(crowd);
  });
}

/** Moves each changed pick from the count of its old option to that of its new one. */
export async function countPicks(
  tx: Db,
  changes: { sitting: Sitting; next: Attempt }[],
): Promise<void> {
  const moved = changes.flatMap(({ sitting: { round, attempt }, next }) => {
    if (!round.traits.gradedLater || next.lastMove === null || next.seq === attempt.seq) return [];
    const picksIn = (state: object, picks: number): object[] =>
      round.game.answers!.given(round.config, state).flatMap(({ question, option }) =>
        option
          ? [
              {
                workspace: next.workspaceId,
                campaign: next.campaignId,
                round: round.id,
                question,
                option,
                picks,
              },
            ]
          : [],
      );
    return [...picksIn(attempt.state, -1), ...picksIn(next.state, 1)];
  });
  if (moved.length === 0) return;
  await sqlOf(tx)`
    insert into pick_counts (workspace_id, campaign_id, round, question, option, picks)
    select workspace, campaign, round, question, option, sum(picks)
    from json_to_recordset(${JSON.stringify(moved)}::json) as moved (workspace uuid, campaign uuid, round text, question text, option text, picks int)
    group by 1, 2, 3, 4, 5 having sum(picks) <> 0 order by 2, 3, 4, 5
    on conflict (campaign_id, round, question, option) do update set picks = pick_counts.picks + excluded.picks`;
}
