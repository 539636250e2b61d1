import { type Db, isoOrNull, sqlOf } from "@/db/client";
import { type LiveCampaign, WHOLE_CAMPAIGN } from "@/lib/campaigns/live";
import { isFinalPrize } from "@/lib/campaigns/document/prize";
import { type Prize, roundsOf } from "@/lib/campaigns/plan";
import { finiteOrNone } from "@/lib/campaigns/time";
import type { Ranking } from "@/lib/leaderboards/ranking";
import { isForRound } from "@/lib/prizes/rules";
import { inDrawOrder, pseudonymsIn, seedOf } from "./draw";

export interface Contender {
  entrantId: number;
  playerId: number;
  attemptId: string;
  rank?: number;
  pseudonym?: string;
}

/** The prizes by rank or draw that are given when this round, or the whole campaign, is finalised. */
export const finalPrizesOf = ({ plan }: LiveCampaign, scope: string): Prize[] =>
  plan.prizes.filter(
    (prize) =>
      isFinalPrize(prize) &&
      (scope === WHOLE_CAMPAIGN ? !prize.perRound : prize.perRound && isForRound(prize, scope)),
  );

/** A guest counts only with an email address, and once for each. */
const countsByAddress = ({ plan }: LiveCampaign): boolean => plan.document.players === "guest";

/** One for each person who has an attempt that the prize applies to and that meets its demands. */
function qualified(
  db: Db,
  campaign: LiveCampaign,
  scope: string,
  prize: Prize,
  among: number[] | null,
): Promise<Contender[]> {
  const { minCorrect = null, minScore = null, solved = false } = prize.when;
  const rounds =
    scope === WHOLE_CAMPAIGN ? roundsOf(campaign.plan, prize).map(({ id }) => id) : [scope];
  const [from, to] = [prize.opensAt, prize.closesAt].map((moment) =>
    isoOrNull(finiteOrNone(moment) ?? null),
  ) as [string | null, string | null];
  const byAddress = countsByAddress(campaign);
  return sqlOf(db)<Contender[]>`
    select distinct on (person) entrants.id::float8 as "entrantId", entrants.player_id::float8 as "playerId", attempts.id as "attemptId",
      case when ${byAddress} then entrants.address else entrants.id::text end as person
    from entrants join attempts on attempts.entrant_id = entrants.id
    where entrants.campaign_id = ${campaign.id} and not disqualified and (not ${byAddress} or entrants.details ->> 'email' is not null)
      and (${among}::int8[] is null or entrants.id = any(${among}::int8[]))
      and round = any(${rounds}::text[]) and status <> 'void' and not practice
      and submitted_at >= coalesce(${from}::timestamptz, '-infinity') and submitted_at < coalesce(${to}::timestamptz, 'infinity')
      and (${prize.segment ?? null}::text is null or segment = ${prize.segment ?? null})
      and (${minCorrect}::int is null or (result ->> 'correct')::int >= ${minCorrect}::int)
      and (${minScore}::int is null or (result ->> 'score')::int >= ${minScore}::int)
      and (not ${solved} or result ->> 'solved' = 'true')
    order by person, entrants.id, ranked_score desc nulls last, attempts.number`;
}

async function holdersOf(
  db: Db,
  campaign: LiveCampaign,
  scope: string,
  [from, to]: [number, number],
  board?: Ranking,
): Promise<{ id: number }[]> {
  const byAddress = countsByAddress(campaign);
  // Guests who do not count leave gaps among the leaders, and then more of the board is needed.
  for (let depth = to; ; depth *= 8) {
    const leaders =
      board && depth < board.size ? board.top(depth).map(({ entrantId }) => entrantId) : null;
    const placed = await sqlOf(db)<{ id: number }[]>`
      select entrant_id::float8 as id from (
        select standings.*, row_number() over (
          partition by case when ${byAddress} then address else entrant_id::text end order by score desc, tries, time_ms, entrant_id
        ) as nth
        from standings join entrants on entrants.id = entrant_id
        where standings.campaign_id = ${campaign.id} and round = ${scope} and score is not null and (not ${byAddress} or details ->> 'email' is not null)
          and (${leaders}::int8[] is null or entrant_id = any(${leaders}::int8[]))
      ) as counted
      where nth = 1 order by score desc, tries, time_ms, entrant_id offset ${from - 1} limit ${to - from + 1}`;
    if (!leaders || placed.length > to - from) return placed;
  }
}

async function byRank(
  db: Db,
  campaign: LiveCampaign,
  scope: string,
  prize: Prize,
  ranks: [number, number],
  board?: Ranking,
): Promise<Contender[]> {
  const placed = await holdersOf(db, campaign, scope, ranks, board);
  const eligible = new Map(
    (
      await qualified(
        db,
        campaign,
        scope,
        prize,
        placed.map(({ id }) => id),
      )
    ).map((one) => [one.entrantId, one]),
  );
  return placed.flatMap(({ id }, index) =>
    eligible.has(id) ? { ...eligible.get(id)!, rank: ranks[0] + index } : [],
  );
}

/**
 * Who is in line for a prize by rank or draw, in order. A draw lists every entry, not only its winners.
 * A current `board` spares the database sorting everyone.
 */
export async function contendersFor(
  db: Db,
  campaign: LiveCampaign,
  scope: string,
  prize: Prize,
  board?: Ranking,
): Promise<Contender[]> {
  if (prize.when.ranks) return byRank(db, campaign, scope, prize, prize.when.ranks, board);
  const pseudonymOf = pseudonymsIn(campaign.id);
  const entries = (await qualified(db, campaign, scope, prize, null)).map((entry) => ({
    ...entry,
    pseudonym: pseudonymOf(entry.entrantId),
  }));
  return inDrawOrder(seedOf(campaign.id, prize.id, scope), entries);
}
