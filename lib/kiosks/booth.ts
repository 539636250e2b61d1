import { and, between, desc, eq, inArray, ne } from "drizzle-orm";
import { z } from "zod";
import { owned } from "@/db/client";
import { attempts } from "@/db/schema/attempts";
import { campaigns } from "@/db/schema/campaigns";
import { kiosks } from "@/db/schema/kiosks";
import { entrants, players } from "@/db/schema/players";
import { awards } from "@/db/schema/prizes";
import { displayName } from "@/lib/players/names";
import type { Award } from "@/lib/prizes/awards";
import { Failure, found } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import { record } from "@/lib/workspaces/audit-log";
import { allow, type Staff } from "@/lib/workspaces/staff";
import { strikeOut } from "./guests";

/** The start of the award's ID: short enough to type when a code will not scan. */
export const ticketOf = (awardId: string): string => awardId.slice(0, 8).toUpperCase();

export const ticketCode = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[0-9a-f]{8}$/, "A ticket has eight letters and digits.");

export interface Ticket extends Pick<Award, "id" | "title" | "status" | "handedOverAt" | "code"> {
  campaign: string;
  guest: string;
}

const atKiosks = (staff: Staff): ReturnType<typeof inArray> =>
  inArray(
    campaigns.id,
    database().select({ id: kiosks.campaignId }).from(kiosks).where(owned(staff, kiosks)),
  );

export async function findTickets(staff: Staff, code: string): Promise<Ticket[]> {
  allow(staff, "staffBooth");
  const rows = await database()
    .select({ award: awards, player: players, campaign: campaigns.name, details: entrants.details })
    .from(awards)
    .innerJoin(entrants, eq(entrants.id, awards.entrantId))
    .innerJoin(players, eq(players.id, awards.playerId))
    .innerJoin(campaigns, eq(campaigns.id, awards.campaignId))
    .where(owned(staff, awards, between(awards.id, code.padEnd(32, "0"), code.padEnd(32, "f"))));
  return rows.map(
    ({ award: { id, title, status, handedOverAt, code }, player, campaign, details }) => ({
      ...{ id, title, status, handedOverAt, campaign },
      code: handedOverAt ? code : null,
      guest: details?.name ?? displayName(player),
    }),
  );
}

const RECENT_PLAYS = 10;

export interface RecentPlay {
  id: string;
  guest: string;
  status: string;
  score?: number;
  createdAt: number;
}

export async function recentPlays(staff: Staff): Promise<RecentPlay[]> {
  allow(staff, "staffBooth");
  const latest = database()
    .select()
    .from(attempts)
    .where(and(eq(attempts.campaignId, campaigns.id), ne(attempts.status, "void")))
    .orderBy(desc(attempts.number))
    .limit(RECENT_PLAYS)
    .as("latest");
  const rows = await database()
    .select({
      id: latest.id,
      status: latest.status,
      result: latest.result,
      createdAt: latest.createdAt,
      player: players,
    })
    .from(campaigns)
    .crossJoinLateral(latest)
    .innerJoin(players, eq(players.id, latest.playerId))
    .where(owned(staff, campaigns, atKiosks(staff)))
    .orderBy(desc(latest.number))
    .limit(RECENT_PLAYS);
  return rows.map(({ player, result, ...row }) => ({
    ...row,
    guest: displayName(player),
    score: result?.score,
  }));
}

/** The attempt no longer counts, so its guest can play again under the same address. */
export async function grantReplay(staff: Staff, attemptId: string): Promise<void> {
  allow(staff, "staffBooth");
  const [row] = await database()
    .select({ id: attempts.id, entrantId: attempts.entrantId })
    .from(attempts)
    .innerJoin(campaigns, eq(campaigns.id, attempts.campaignId))
    .where(owned(staff, attempts, eq(attempts.id, attemptId), atKiosks(staff)));
  const attempt = found(row, "play");
  await database().transaction(async (tx) => {
    await strikeOut(tx, attempt);
    await record(tx, staff, "Granted a replay of the attempt", attempt.id);
    const paid = await tx.$count(
      awards,
      owned(
        staff,
        awards,
        eq(awards.entrantId, attempt.entrantId),
        eq(awards.attemptId, attempt.id),
        eq(awards.status, "accepted"),
      ),
    );
    if (paid > 0)
      throw new Failure(
        "award-closed",
        "This play's prize has been handed over, so it cannot be played again.",
      );
  });
}
