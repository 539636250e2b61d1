import { and, eq, inArray } from "drizzle-orm";
import { isEqual } from "es-toolkit";
import { z } from "zod";
import { corrections } from "@/db/schema/campaigns";
import { players } from "@/db/schema/players";
import { amendDraft, getDraft } from "@/lib/campaigns/drafts";
import { type LiveCampaign, ownLiveCampaign, raiseGradingVersion } from "@/lib/campaigns/live";
import { type Plan, planOf, withCorrections } from "@/lib/campaigns/plan";
import { identifier } from "@/lib/engine/fields";
import type { Correction } from "@/lib/engine/game";
import { perConfig } from "@/lib/engine/per-config";
import { found, invalidField } from "@/lib/runtime/failure";
import { enqueue, TAKE_OVER_MS } from "@/lib/runtime/queue";
import { database } from "@/lib/runtime/runtime";
import { record } from "@/lib/workspaces/audit-log";
import type { Staff } from "@/lib/workspaces/staff";
import { addImpact, type Impact, noImpact } from "./impact";
import { regrade, regraded } from "./regrade";
import { entrantPages, plansFor, sittingsOf } from "./walk";

export const correction = z.union(
  [
    z.strictObject({
      correct: z.array(identifier).min(1, "Choose at least one right option.").max(100),
    }),
    z.strictObject({ cancelled: z.literal(true) }),
  ],
  'Use {"correct": [optionId]} or {"cancelled": true}.',
);

export interface Target {
  slug: string;
  round: string;
  question: string;
}

/** Stores answers, puts them into the draft, and grades again. What staff set outranks a feed. */
export async function applyCorrections(
  actor: Staff,
  campaign: LiveCampaign,
  round: string,
  wanted: { question: string; correction: Correction }[],
  source: "staff" | "feed",
  now: number,
): Promise<Impact> {
  if (wanted.length === 0) return noImpact();
  const isNew = await database().transaction(async (tx) => {
    const draft = await getDraft(actor, campaign.slug, tx);
    const known = await tx
      .select()
      .from(corrections)
      .where(and(eq(corrections.campaignId, campaign.id), eq(corrections.round, round)));
    const made = wanted
      .map((one) => ({
        ...one,
        round,
        old: known.find(({ question }) => question === one.question),
      }))
      .filter(
        ({ old, correction }) =>
          !old ||
          (source === "staff" && old.source === "feed") ||
          (old.source === source && !isEqual(old.correction, correction)),
      );
    for (const { question, correction, old } of made) {
      const set = {
        correction,
        source,
        madeAt: Math.max(now, (old?.madeAt ?? 0) + 1),
        regradedAt: null,
      };
      await tx
        .insert(corrections)
        .values({
          workspaceId: campaign.workspaceId,
          campaignId: campaign.id,
          round,
          question,
          ...set,
        })
        .onConflictDoUpdate({
          target: [corrections.campaignId, corrections.round, corrections.question],
          set,
        });
    }
    if (made.length === 0) return known.some(({ regradedAt }) => regradedAt === null);
    await amendDraft(tx, actor, draft, withCorrections(draft.document, made));
    await raiseGradingVersion(tx, campaign.id);
    await record(
      tx,
      actor,
      "Set the answer to",
      `${made.map(({ question }) => question).join(", ")} in ${campaign.slug}, ${round}`,
    );
    await enqueue(tx, "regrade", [{ data: { slug: campaign.slug }, startAt: now + TAKE_OVER_MS }]);
    return true;
  });
  return isNew ? regrade(campaign.slug, round, now) : noImpact();
}

async function checked(
  staff: Staff,
  { slug, round: roundId, question: questionId }: Target,
  wanted: Correction,
): Promise<LiveCampaign> {
  const campaign = await ownLiveCampaign(staff, "edit", slug);
  const { game, config } = found(campaign.plan.roundsById.get(roundId), "round");
  const question = found(
    game.answers?.correct && game.answers.questions(config).find(({ id }) => id === questionId),
    "question with a right answer",
  );
  const unknown =
    "correct" in wanted
      ? wanted.correct.findIndex((id) => !question.options.some((option) => option.id === id))
      : -1;
  if (unknown >= 0) throw invalidField(`correct.${unknown}`, "The question has no such option.");
  return campaign;
}

export async function correctAnswer(
  staff: Staff,
  target: Target,
  wanted: Correction,
  now: number,
): Promise<Impact> {
  const correction =
    "correct" in wanted ? { correct: [...new Set(wanted.correct)].sort() } : wanted;
  return applyCorrections(
    staff,
    await checked(staff, target, wanted),
    target.round,
    [{ question: target.question, correction }],
    "staff",
    now,
  );
}

export interface Preview extends Omit<Impact, "examples"> {
  examples: { player: string; before: number; after: number }[];
}

/** Who would gain, who would lose, and which prizes would move. It changes nothing. */
export async function previewCorrection(
  staff: Staff,
  target: Target,
  wanted: Correction,
): Promise<Preview> {
  const real = await checked(staff, target, wanted);
  const corrected = perConfig((plan: Plan) =>
    planOf(withCorrections(plan.document, [{ ...target, correction: wanted }])),
  );
  const campaign = { ...real, plan: corrected(real.plan) };
  const impact = noImpact();
  for await (const ids of entrantPages(real)) {
    const plans = new Map(
      [...(await plansFor(real, ids, target.round))].map(([id, plan]) => [id, corrected(plan)]),
    );
    for (const change of (await sittingsOf(database(), campaign, plans, ids, target.round)).flatMap(
      regraded,
    ))
      addImpact(impact, change);
  }
  const named = await database()
    .select()
    .from(players)
    .where(
      inArray(
        players.id,
        impact.examples.map(({ playerId }) => playerId),
      ),
    );
  return {
    ...impact,
    examples: impact.examples.map(({ playerId, ...scores }) => ({
      player: named.find(({ id }) => id === playerId)?.customerId ?? "",
      ...scores,
    })),
  };
}
