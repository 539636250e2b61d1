import { and, eq, inArray } from "drizzle-orm";
import { attempts } from "@/db/schema/attempts";
import { entrants, players } from "@/db/schema/players";
import { awards } from "@/db/schema/prizes";
import { toIso } from "@/lib/campaigns/time";
import { displayName } from "@/lib/players/names";
import { HELD } from "@/lib/prizes/awards";
import { database } from "@/lib/runtime/runtime";
import { detailColumns, sheetOf, type Wanted } from "./columns";
import type { Sheet } from "./download";
import { byEntrants, ofEntrant, ofPlayer, person } from "./entrants";

/** A row for each award that is held. Codes stay out: a code that has been won may still be unused. */
export function winnersSheet(wanted: Wanted): Sheet {
  const { prize } = wanted.filter;
  const pages = byEntrants(wanted, (matching) =>
    database()
      .select({ ...person, award: awards, segment: attempts.segment })
      .from(attempts)
      .innerJoin(
        awards,
        and(eq(awards.entrantId, attempts.entrantId), eq(awards.attemptId, attempts.id)),
      )
      .innerJoin(entrants, ofEntrant)
      .innerJoin(players, ofPlayer)
      .where(
        and(
          matching,
          inArray(awards.status, HELD),
          prize && prize !== "*" ? eq(awards.prize, prize) : undefined,
        ),
      )
      .orderBy(entrants.id, awards.createdAt),
  );
  return sheetOf(
    [
      ["Customer ID", ({ player }) => player.customerId],
      ["Nickname", ({ player }) => displayName(player)],
      ["Prize", ({ award }) => award.prize],
      ["Title", ({ award }) => award.title],
      ["Promotion", ({ award }) => award.promotion],
      ["Round", ({ award }) => award.round],
      ["Rank", ({ award }) => award.rank],
      ["Segment", ({ segment }) => segment],
      ["Won at", ({ award }) => toIso(award.createdAt)],
      ["Accepted at", ({ award }) => toIso(award.acceptedAt)],
      ["Handed over at", ({ award }) => toIso(award.handedOverAt)],
      ["Disqualified", ({ disqualified }) => disqualified],
      ...detailColumns(wanted.live),
    ],
    pages,
  );
}
