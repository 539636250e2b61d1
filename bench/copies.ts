import type { Sql } from "postgres";

/**
 * Copies a campaign's first real attempts, with their standings, to new players over the last 30 days,
 * until it has `total`. Playing them would take far longer.
 */
export async function copyAttempts(sql: Sql, slug: string, total: number): Promise<void> {
  const [{ id, present }] = await sql<[{ id: string; present: number }]>`
    select id, (select count(*)::int from attempts where campaign_id = campaigns.id) as present from campaigns where slug = ${slug}`;
  await sql.begin(async (tx) => {
    // The rows are right by construction, and checking their foreign keys is most of the cost.
    await tx`set local session_replication_role = replica`;
    await tx`
      with model as (select *, row_number() over () - 1 as nth from (select * from attempts where campaign_id = ${id} order by number limit 200) as first),
      new_players as (
        insert into players (workspace_id, realm, customer_id)
        select (select workspace_id from model limit 1), 'token', ${slug} || '-' || number from generate_series(${present}::int + 1, ${total}::int) as number
        returning id, workspace_id
      ), new_entrants as (
        insert into entrants (workspace_id, campaign_id, player_id, source)
        select workspace_id, ${id}, id, 'source ' || id % 5 from new_players returning id, player_id, id % (select count(*) from model) as nth
      ), new_standings as (
        insert into standings (workspace_id, campaign_id, entrant_id, round, score, tries, time_ms)
        select standings.workspace_id, standings.campaign_id, new_entrants.id, standings.round, score, tries, time_ms + new_entrants.id % 9973
        from model join standings using (entrant_id) join new_entrants using (nth)
      ), marks as (
        insert into recounts (campaign_id, round, block) select distinct ${id}::uuid, 'r1', id / 500 from new_entrants
      )
      insert into attempts (workspace_id, campaign_id, revision_id, entrant_id, player_id, round, status, seq, seed, state, result, ranked_score, created_at, submitted_at)
      select workspace_id, campaign_id, revision_id, new_entrants.id, new_entrants.player_id, round, status, seq, seed, state, result, ranked_score,
        created_at - age, submitted_at - age
      from model join new_entrants using (nth), lateral (select interval '30 days' * (new_entrants.id % ${total}::int) / ${total}::int as age) as spread
      order by new_entrants.id`;
  });
  await sql`vacuum analyze`;
  await sql`checkpoint`;
}
