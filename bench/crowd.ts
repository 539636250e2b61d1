import type { Sql } from "postgres";

/** Copies one real attempt, with its standings, to `count` new players. Playing them would take far longer. */
export async function copyAttempt(sql: Sql, attemptId: string, count: number): Promise<void> {
  await sql.begin(async (tx) => {
    // The rows are right by construction, and checking their foreign keys is most of the cost.
    await tx`set local session_replication_role = replica`;
    await tx`
      with model as (select * from attempts where id = ${attemptId}),
      new_players as (
        insert into players (workspace_id, realm, customer_id)
        select workspace_id, 'token', campaign_id || '-' || number_of from model, generate_series(1, ${count}::int) as number_of returning id
      ), new_entrants as (
        insert into entrants (workspace_id, campaign_id, player_id) select workspace_id, campaign_id, new_players.id from model, new_players returning id, player_id
      ), new_standings as (
        insert into standings (workspace_id, campaign_id, entrant_id, round, score, tries, time_ms)
        select standings.workspace_id, standings.campaign_id, new_entrants.id, standings.round, score, tries, time_ms
        from model join standings using (entrant_id), new_entrants
      )
      insert into attempts (workspace_id, campaign_id, revision_id, entrant_id, player_id, round, status, seq, seed, state, result, ranked_score, created_at, submitted_at)
      select workspace_id, campaign_id, revision_id, new_entrants.id, new_entrants.player_id, round, status, seq, seed, state, result, ranked_score, created_at, submitted_at
      from model, new_entrants`;
  });
  await sql`vacuum analyze`;
  await sql`checkpoint`;
}
