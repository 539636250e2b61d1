import { type Db, sqlOf } from "@/db/client";

/** Works out the standings of these entrants from their attempts. `tx` holds their locks. */
export async function restand(tx: Db, entrantIds: number[]): Promise<void> {
  if (entrantIds.length === 0) return;
  await sqlOf(tx)`
    with counted as (
      select workspace_id, campaign_id, entrant_id, round, ranked_score as score,
        coalesce((result ->> 'tries')::int, 0) as tries, (result ->> 'timeMs')::int8 as time_ms
      from attempts
      where entrant_id = any(${entrantIds}::int8[]) and ranked_score is not null
        and not (select disqualified from entrants where id = entrant_id)
    ), best as (
      select distinct on (entrant_id, round) * from counted order by entrant_id, round, score desc, tries, time_ms
    ), fresh as (
      select * from best
      union all
      select workspace_id, campaign_id, entrant_id, '', sum(score), sum(tries), sum(time_ms) from best group by 1, 2, 3
    ), saved as (
      insert into standings (workspace_id, campaign_id, entrant_id, round, score, tries, time_ms) select * from fresh
      on conflict (entrant_id, round) do update
        set score = excluded.score, tries = excluded.tries, time_ms = excluded.time_ms, changed_in = excluded.changed_in
        where (standings.score, standings.tries, standings.time_ms) is distinct from (excluded.score, excluded.tries, excluded.time_ms)
    )
    update standings set score = null, changed_in = pg_current_xact_id()
    where entrant_id = any(${entrantIds}::int8[]) and score is not null
      and (entrant_id, round) not in (select entrant_id, round from fresh)`;
}
