import { count, max, min } from "drizzle-orm";
import { attempts } from "@/db/schema/attempts";
import { entrants, players } from "@/db/schema/players";
import { toIso } from "@/lib/campaigns/time";
import { displayName } from "@/lib/players/names";
import { database } from "@/lib/runtime/runtime";
import { detailColumns, sheetOf, type Wanted } from "./columns";
import type { Sheet } from "./download";
import { byEntrants, ofEntrant, ofPlayer, person } from "./entrants";

/** A row for each person with an attempt that matches. */
export function participantsSheet(wanted: Wanted): Sheet {
  const pages = byEntrants(wanted, (matching) =>
    database()
      .select({
        ...person,
        plays: count(),
        best: max(attempts.rankedScore),
        first: min(attempts.createdAt),
        last: max(attempts.createdAt),
      })
      .from(attempts)
      .innerJoin(entrants, ofEntrant)
      .innerJoin(players, ofPlayer)
      .where(matching)
      .groupBy(entrants.id, players.id)
      .orderBy(entrants.id),
  );
  return sheetOf(
    [
      ["Customer ID", ({ player }) => player.customerId],
      ["Nickname", ({ player }) => displayName(player)],
      ["Plays", ({ plays }) => plays],
      ["Best score", ({ best }) => best],
      ["First played at", ({ first }) => toIso(first)],
      ["Last played at", ({ last }) => toIso(last)],
      ["Source", ({ source }) => source],
      ["Disqualified", ({ disqualified }) => disqualified],
      ...detailColumns(wanted.live),
    ],
    pages,
  );
}
