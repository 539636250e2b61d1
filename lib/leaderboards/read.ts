import { eq, inArray } from "drizzle-orm";
import { z } from "zod";
import { entrants, players } from "@/db/schema/players";
import { type LiveCampaign, WHOLE_CAMPAIGN } from "@/lib/campaigns/live";
import { displayName } from "@/lib/players/names";
import { cache, FRESH_MS } from "@/lib/runtime/cache";
import { found } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import { currentRanking } from "./mirror";
import type { Entry } from "./ranking";

const place = z.object({ rank: z.int(), score: z.int(), timeMs: z.int() });

export const leaderboard = z
  .object({
    entries: z.array(place.extend({ name: z.string() })),
    me: place.optional(),
    players: z.int(),
  })
  .meta({ id: "Leaderboard" });

export type Leaderboard = z.output<typeof leaderboard>;

const names = cache<Map<number, string>>("names on boards", { max: 200, ttl: FRESH_MS });

export function namesOf(entrantIds: number[]): Promise<Map<number, string>> {
  return names.get(entrantIds.join(), async () => {
    const rows = await database()
      .select({
        entrantId: entrants.id,
        id: players.id,
        name: players.name,
        nameHidden: players.nameHidden,
      })
      .from(entrants)
      .innerJoin(players, eq(players.id, entrants.playerId))
      .where(inArray(entrants.id, entrantIds));
    return new Map(rows.map((row) => [row.entrantId, displayName(row)]));
  });
}

export async function placeOf(
  campaign: LiveCampaign,
  entrantId: number,
): Promise<(Entry & { rank: number }) | undefined> {
  return (await currentRanking(campaign.id, WHOLE_CAMPAIGN)).ranking.placeOf(entrantId);
}

/** The public board of a campaign or one of its rounds, with the viewer's own place. */
export async function getLeaderboard(
  { campaign, playerId }: { campaign: LiveCampaign; playerId?: number },
  { limit, round }: { limit: number; round?: string },
): Promise<Leaderboard> {
  if (round) found(campaign.plan.roundsById.get(round), "round");
  if (!campaign.plan.showsLeaderboard) return { entries: [], players: 0 };

  const { ranking, entrantId } = await currentRanking(
    campaign.id,
    round ?? WHOLE_CAMPAIGN,
    playerId,
  );
  const [top, own, size] = [
    ranking.top(limit),
    entrantId ? ranking.placeOf(entrantId) : undefined,
    ranking.size,
  ];
  const named = await namesOf(top.map((entry) => entry.entrantId));
  return {
    entries: top.map(({ rank, entrantId, score, timeMs }) => ({
      rank,
      name: named.get(entrantId) ?? "",
      score,
      timeMs,
    })),
    me: own && { rank: own.rank, score: own.score, timeMs: own.timeMs },
    players: size,
  };
}
