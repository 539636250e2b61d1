import { and, eq, isNull, lte } from "drizzle-orm";
import { campaigns, corrections } from "@/db/schema/campaigns";
import { applyEffects, type Change, writeChanges } from "@/lib/attempts/settle";
import type { Sitting } from "@/lib/attempts/sitting";
import { afterRoundEnd, graded } from "@/lib/attempts/steps";
import { freshCampaign, type LiveCampaign } from "@/lib/campaigns/live";
import { lockEntrants } from "@/lib/players/entrants";
import { database } from "@/lib/runtime/runtime";
import { noteDisputes } from "./disputes";
import { addImpact, type Impact, noImpact } from "./impact";
import { entrantPages, plansFor, sittingsOf } from "./walk";

export function regraded(sitting: Sitting): Change | [] {
  if (!sitting.attempt.result) return [];
  const next = graded(sitting);
  return JSON.stringify(next.result) === JSON.stringify(sitting.attempt.result)
    ? []
    : { sitting, next };
}

function changeOf(sitting: Sitting, now: number): Change | [] {
  const ended = sitting.round.traits.gradedLater && afterRoundEnd(sitting, now);
  return ended ? { sitting, next: ended } : regraded(sitting);
}

/** Undefined, with nothing changed, if the campaign's answers have moved on since it was read. */
async function regradePage(
  campaign: LiveCampaign,
  ids: number[],
  round: string,
  now: number,
): Promise<Change[] | undefined> {
  const plans = await plansFor(campaign, ids, round);
  return database().transaction(async (tx) => {
    await lockEntrants(tx, ids);
    const [current] = await tx
      .select({ version: campaigns.gradingVersion })
      .from(campaigns)
      .where(eq(campaigns.id, campaign.id));
    if (current?.version !== campaign.gradingVersion) return undefined;
    const changes = (await sittingsOf(tx, campaign, plans, ids, round)).flatMap((sitting) =>
      changeOf(sitting, now),
    );
    const written = await writeChanges(tx, changes);
    await applyEffects(tx, written, now);
    await noteDisputes(tx, written);
    return written.length === changes.length ? written : undefined;
  });
}

/**
 * Grades a round's stored answers against the answers as they are now, and finishes the predictions
 * that are over. Each page commits by itself and changes only what differs, so it can be stopped at any
 * moment and run again.
 */
export async function regrade(slug: string, round: string, now: number): Promise<Impact> {
  const pending = await database()
    .select({ question: corrections.question, madeAt: corrections.madeAt })
    .from(corrections)
    .innerJoin(campaigns, eq(campaigns.id, corrections.campaignId))
    .where(
      and(eq(campaigns.slug, slug), eq(corrections.round, round), isNull(corrections.regradedAt)),
    );
  let campaign = await freshCampaign(slug);
  const impact = noImpact();
  for await (const ids of entrantPages(campaign)) {
    let changes;
    while (!(changes = await regradePage(campaign, ids, round, now)))
      campaign = await freshCampaign(slug);
    for (const change of changes) addImpact(impact, change);
  }
  for (const { question, madeAt } of pending) {
    await database()
      .update(corrections)
      .set({ regradedAt: now })
      .where(
        and(
          eq(corrections.campaignId, campaign.id),
          eq(corrections.round, round),
          eq(corrections.question, question),
          lte(corrections.madeAt, madeAt),
        ),
      );
  }
  return impact;
}

/** Finishes any regrading that a stopped server left undone. */
export async function finishRegrading(slug: string, now: number): Promise<void> {
  const undone = await database()
    .selectDistinct({ round: corrections.round })
    .from(corrections)
    .innerJoin(campaigns, eq(campaigns.id, corrections.campaignId))
    .where(and(eq(campaigns.slug, slug), isNull(corrections.regradedAt)));
  for (const { round } of undone) await regrade(slug, round, now);
}
