import { and, desc, eq, ilike, inArray, isNull, lt, or } from "drizzle-orm";
import { containing, owned } from "@/db/client";
import { campaigns } from "@/db/schema/campaigns";
import { entrants, players } from "@/db/schema/players";
import { awards } from "@/db/schema/prizes";
import { playersOf } from "@/lib/privacy/person";
import { HELD, type ShownAward, showAward } from "@/lib/prizes/awards";
import { found } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import { allow, may, type Staff } from "@/lib/workspaces/staff";
import { findCustomer } from "./identity";
import { displayName } from "./names";

export interface PlayerSummary {
  id: number;
  customerId: string;
  name: string;
  kind: "customer" | "email" | "guest" | "invitee";
  points: number;
  erased: boolean;
  createdAt: number;
}

export function summarise(player: typeof players.$inferSelect): PlayerSummary {
  const { id, customerId, realm, invited, points, erased, createdAt } = player;
  const kind =
    realm === "token" ? "customer" : realm === "email" ? "email" : invited ? "invitee" : "guest";
  return {
    id,
    customerId,
    name: displayName(player),
    kind,
    points,
    erased,
    createdAt: createdAt.getTime(),
  };
}

const PAGE = 50;

/** Newest first. A whole customer ID or email address is found through an index; anything else has to be looked for. */
export async function listPlayers(
  staff: Staff,
  { search, before }: { search?: string; before?: number },
): Promise<{ rows: PlayerSummary[]; next?: number }> {
  allow(staff, "read");
  const exact = search ? await playersOf(database(), staff, search) : [];
  const matching =
    exact.length > 0
      ? inArray(players.id, exact)
      : search
        ? or(ilike(players.customerId, containing(search)), ilike(players.name, containing(search)))
        : undefined;
  const rows = await database()
    .select({ player: players })
    .from(players)
    .leftJoin(campaigns, eq(campaigns.id, players.campaignId))
    .where(
      owned(
        staff,
        players,
        isNull(campaigns.rehearsalOf),
        matching,
        before ? lt(players.id, before) : undefined,
      ),
    )
    .orderBy(desc(players.id))
    .limit(PAGE);
  return { rows: rows.map(({ player }) => summarise(player)), next: rows[PAGE - 1]?.player.id };
}

export async function getCustomer(
  staff: Staff,
  customerId: string,
): Promise<{ points: number; awards: (ShownAward & { campaign: string })[] }> {
  allow(staff, "read");
  const playerId = found(await findCustomer(database(), staff, customerId), "player");
  const [player] = await database().select().from(players).where(eq(players.id, playerId));
  const { id, points } = found(player, "player");
  const won = await database()
    .select({ award: awards, campaign: campaigns.slug })
    .from(entrants)
    .innerJoin(awards, eq(awards.entrantId, entrants.id))
    .innerJoin(campaigns, eq(campaigns.id, entrants.campaignId))
    .where(and(eq(entrants.playerId, id), inArray(awards.status, HELD)))
    .orderBy(desc(awards.createdAt));
  return {
    points,
    awards: won.map(({ award, campaign }) => ({
      ...showAward(may(staff, "edit") ? award : { ...award, code: null }),
      campaign,
    })),
  };
}
