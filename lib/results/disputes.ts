import { and, inArray } from "drizzle-orm";
import type { Db } from "@/db/client";
import { awards } from "@/db/schema/prizes";
import { disputes } from "@/db/schema/results";
import type { Change } from "@/lib/attempts/settle";
import { finalisedAt } from "@/lib/campaigns/live";
import { HELD } from "@/lib/prizes/awards";
import { meets } from "@/lib/prizes/rules";
import { bestPrizes } from "./impact";

/** The system takes no award back, and gives none after finalising. It lists those cases for staff. */
export async function noteDisputes(tx: Db, all: Change[]): Promise<void> {
  const changes = all.filter(
    ({ sitting }) => sitting.plan.prizes.length > 0 && sitting.attempt.status === "finished",
  );
  if (changes.length === 0) return;
  const held = await tx
    .select()
    .from(awards)
    .where(
      and(
        inArray(
          awards.entrantId,
          changes.map(({ next }) => next.entrantId),
        ),
        inArray(awards.status, HELD),
      ),
    );
  const rows = changes.flatMap(({ sitting: { plan, campaign }, next }) => {
    const own = held.filter(({ entrantId }) => entrantId === next.entrantId);
    const unearned = plan.prizes.filter(
      (prize) =>
        own.some((award) => award.attemptId === next.id && award.prize === prize.id) &&
        !meets(prize, next.result!),
    );
    const missed = finalisedAt(campaign, next.round)
      ? bestPrizes(plan, next).filter(
          (id) => !own.some((award) => award.round === next.round && award.prize === id),
        )
      : [];
    const about = {
      workspaceId: next.workspaceId,
      campaignId: next.campaignId,
      attemptId: next.id,
      entrantId: next.entrantId,
    };
    return [
      ...unearned.map(({ id }) => ({ ...about, prize: id, kind: "unearned" as const })),
      ...missed.map((prize) => ({ ...about, prize, kind: "missed" as const })),
    ];
  });
  await tx.delete(disputes).where(
    inArray(
      disputes.attemptId,
      changes.map(({ next }) => next.id),
    ),
  );
  if (rows.length > 0) await tx.insert(disputes).values(rows);
}
