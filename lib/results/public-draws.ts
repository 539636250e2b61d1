import { and, eq, inArray } from "drizzle-orm";
import { partition } from "es-toolkit";
import { finalisations } from "@/db/schema/campaigns";
import { awards } from "@/db/schema/prizes";
import { drawEntries } from "@/db/schema/results";
import { type LiveCampaign, WHOLE_CAMPAIGN } from "@/lib/campaigns/live";
import { HELD } from "@/lib/prizes/awards";
import { database } from "@/lib/runtime/runtime";
import { finalPrizesOf } from "./contenders";
import { commitmentTo, seedOf } from "./draw";

export interface PublicDraw {
  prize: string;
  round: string;
  winners: number;
  commitment: string;
  /** Once it has been drawn. */
  drawn?: {
    seed: string;
    entries: number;
    first: { position: number; pseudonym: string; won: boolean }[];
  };
}

const ofDraw = (campaignId: string, round: string, prize: string): ReturnType<typeof and> =>
  and(
    eq(drawEntries.campaignId, campaignId),
    eq(drawEntries.round, round),
    eq(drawEntries.prize, prize),
  );

async function outcomeOf(
  campaignId: string,
  round: string,
  prize: string,
  winners: number,
): Promise<PublicDraw["drawn"]> {
  const first = await database()
    .select({ position: drawEntries.position, pseudonym: drawEntries.pseudonym, award: awards.id })
    .from(drawEntries)
    .leftJoin(
      awards,
      and(
        eq(awards.entrantId, drawEntries.entrantId),
        eq(awards.round, round),
        eq(awards.prize, prize),
        inArray(awards.status, HELD),
      ),
    )
    .where(ofDraw(campaignId, round, prize))
    .orderBy(drawEntries.position)
    .limit(Math.min(winners + 5, 100));
  const entries = await database().$count(drawEntries, ofDraw(campaignId, round, prize));
  return {
    seed: seedOf(campaignId, prize, round),
    entries,
    first: first.map(({ award, ...entry }) => ({ ...entry, won: award !== null })),
  };
}

export async function publicDraws(campaign: LiveCampaign, now: number): Promise<PublicDraw[]> {
  const paid = (
    await database().select().from(finalisations).where(eq(finalisations.campaignId, campaign.id))
  ).flatMap(({ round, paidAt }) => (paidAt ? round : []));
  const [open, coming] = partition(
    campaign.plan.rounds.filter(({ disabled }) => !disabled),
    ({ opensAt }) => opensAt <= now,
  );
  const scopes = [
    WHOLE_CAMPAIGN,
    ...open.toReversed().map(({ id }) => id),
    ...coming.map(({ id }) => id),
  ];
  const draws = scopes.flatMap((round) =>
    finalPrizesOf(campaign, round).flatMap(({ id: prize, when }) =>
      when.draw ? { prize, round, winners: when.draw } : [],
    ),
  );
  return Promise.all(
    draws.map(async (draw) => ({
      ...draw,
      commitment: commitmentTo(seedOf(campaign.id, draw.prize, draw.round)),
      drawn: paid.includes(draw.round)
        ? await outcomeOf(campaign.id, draw.round, draw.prize, draw.winners)
        : undefined,
    })),
  );
}

/** In alphabetical order, so that the order of the draw has to be computed. */
export async function drawnEntries(
  { id }: LiveCampaign,
  round: string,
  prize: string,
): Promise<string[]> {
  const rows = await database()
    .select({ pseudonym: drawEntries.pseudonym })
    .from(drawEntries)
    .where(ofDraw(id, round, prize));
  return rows.map(({ pseudonym }) => pseudonym).sort();
}
