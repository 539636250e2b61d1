import { and, eq, type SQL, sql } from "drizzle-orm";
import { attempts } from "@/db/schema/attempts";
import { entrants, players } from "@/db/schema/players";
import { attemptsMatching } from "@/lib/activity/filter";
import { entrantPages } from "@/lib/results/walk";
import type { Wanted } from "./columns";

/** The columns by which every list names a person. */
export const person = {
  details: entrants.details,
  disqualified: entrants.disqualified,
  source: entrants.source,
  player: {
    id: players.id,
    customerId: players.customerId,
    name: players.name,
    nameHidden: players.nameHidden,
  },
};

export const ofEntrant = eq(entrants.id, attempts.entrantId);
export const ofPlayer = eq(players.id, entrants.playerId);

/** Runs a query on the matching attempts of one page of entrants after another, so that each is short. */
export async function* byEntrants<Row>(
  { campaign, filter }: Wanted,
  query: (matching: SQL | undefined) => Promise<Row[]>,
): AsyncIterable<Row[]> {
  const matching = await attemptsMatching(campaign, filter);
  for await (const ids of entrantPages(campaign))
    yield query(and(matching, sql`${attempts.entrantId} = any(${sql.param(ids)}::int8[])`));
}
