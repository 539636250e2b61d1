import { LRUCache } from "lru-cache";
import { sqlOf } from "@/db/client";
import { batched } from "@/lib/runtime/batch";
import { database, singleton } from "@/lib/runtime/runtime";
import { Ranking } from "./ranking";

/** A server's copy of one board. The `standings` table is the truth, and this only follows it. */
interface Mirror {
  ranking: Ranking;
  /** Resolves once the copy holds all that was committed before the call, with the entrant of a player. */
  catchUp(playerId?: number): Promise<number | undefined>;
}

interface News {
  running: string[];
  unstarted: string;
  latest: string | null;
  changed: [entrantId: number, score: number | null, tries: number, timeMs: number][] | null;
  entrants: [playerId: number, entrantId: number][] | null;
}

function createMirror(campaignId: string, round: string): Mirror {
  const ranking = new Ranking();
  // Transactions commit out of order, so the news are the rows of later ones and of those that were still running.
  let unseenFrom = 0n;
  let running: string[] = [];

  async function fetchNews(playerIds: (number | undefined)[]): Promise<(number | undefined)[]> {
    // Each span has two ends, since PostgreSQL would plan to scan the whole table for an open one.
    const [news] = await sqlOf(database())<News[]>`
      select array(select pg_snapshot_xip(pg_current_snapshot())::text) as running,
        pg_snapshot_xmax(pg_current_snapshot())::text as unstarted,
        max(changed_in::text::int8)::text as latest,
        json_agg(json_build_array(entrant_id, score, tries, time_ms)) as changed,
        (select json_agg(json_build_array(player_id, entrant_id))
          from unnest(${playerIds.filter((id) => id !== undefined)}::int8[]) as asked (player_id),
            lateral (select id from entrants where player_id = asked.player_id and campaign_id = ${campaignId} limit 1) as own (entrant_id)
        ) as entrants
      from (
        select standings.* from unnest(${[String(unseenFrom), ...running]}::text[]::xid8[]) with ordinality as span (since, nth), lateral (
          select * from standings where campaign_id = ${campaignId} and round = ${round}
            and changed_in between since and case nth when 1 then pg_snapshot_xmax(pg_current_snapshot()) else since end
          order by changed_in
        ) as standings
      ) as news`;
    const { changed, latest, unstarted, entrants } = news!;
    ranking.apply(
      (changed ?? []).map(([entrantId, score, tries, timeMs]) => ({
        entrantId,
        score,
        tries,
        timeMs,
      })),
    );

    // Only as far as rows were really seen: after a crash, PostgreSQL gives unused numbers out again.
    const afterLatest = latest === null ? 0n : BigInt(latest) + 1n;
    if (afterLatest > unseenFrom)
      unseenFrom = afterLatest < BigInt(unstarted) ? afterLatest : BigInt(unstarted);
    running = news!.running.filter((id) => BigInt(id) < unseenFrom);
    const entrantOf = new Map(entrants);
    return playerIds.map((id) => entrantOf.get(id ?? 0));
  }

  // A failed batch is retried all at once, and two fetches must never overlap.
  let previous: Promise<unknown> = Promise.resolve();
  const inTurn = (playerIds: (number | undefined)[]): Promise<(number | undefined)[]> => {
    const fetching = previous.then(() => fetchNews(playerIds));
    previous = fetching.catch(() => undefined);
    return fetching;
  };
  return { ranking, catchUp: batched(inTurn) };
}

const mirrors = singleton(
  "boards",
  () => new LRUCache<string, Mirror>({ max: 500, ttl: 600_000, updateAgeOnGet: true }),
);

/** The board as it is now. Requests that arrive together share one query for what has changed. */
export async function currentRanking(
  campaignId: string,
  round: string,
  playerId?: number,
): Promise<{ ranking: Ranking; entrantId?: number }> {
  const key = `${campaignId} ${round}`;
  const mirror = mirrors().get(key) ?? createMirror(campaignId, round);
  if (!mirrors().has(key)) mirrors().set(key, mirror);
  return { ranking: mirror.ranking, entrantId: await mirror.catchUp(playerId) };
}

export const dropIdleBoards = (): void => void mirrors().purgeStale();
