import { type Db, isoOrNull, jsonOrNull, sqlOf } from "@/db/client";
import { finalisedAt } from "@/lib/campaigns/live";
import { restand } from "@/lib/leaderboards/standings";
import { lockEntrants } from "@/lib/players/entrants";
import { movePoints } from "@/lib/players/points";
import { addTurns } from "@/lib/players/turns";
import { type Award, awardEvent } from "@/lib/prizes/awards";
import { grantPrizes } from "@/lib/prizes/grant";
import { batched } from "@/lib/runtime/batch";
import { database, singleton } from "@/lib/runtime/runtime";
import { emit, type Event } from "@/lib/webhooks/emit";
import { countPicks } from "./crowd";
import type { Sitting } from "./sitting";
import type { Attempt } from "./store";

export interface Change {
  sitting: Sitting;
  next: Attempt;
}

/** Writes the changes whose attempt, and whose campaign's answers, are still as they were read. */
export async function writeChanges(tx: Db, changes: Change[]): Promise<Change[]> {
  if (changes.length === 0) return [];
  const column = <Value>(read: (next: Attempt) => Value): Value[] =>
    changes.map(({ next }) => read(next));
  const rows = await sqlOf(tx)`
    update attempts set seq = next.seq, status = next.status, state = next.state::json, last_move = next.last_move,
      result = next.result::json, ranked_score = next.ranked_score, withheld = next.withheld, unseen = next.unseen,
      submitted_at = next.submitted_at::timestamptz, due_at = next.due_at::timestamptz
    from unnest(
      ${column(({ id }) => id)}::uuid[], ${column(({ seq }) => seq)}::int[], ${column(({ status }) => status)}::text[],
      ${column(({ state }) => JSON.stringify(state))}::text[], ${column(({ lastMove }) => lastMove)}::text[],
      ${column(({ result }) => jsonOrNull(result))}::text[], ${column(({ rankedScore }) => rankedScore)}::int8[],
      ${column(({ withheld }) => withheld)}::bool[], ${column(({ unseen }) => unseen)}::bool[],
      ${column(({ submittedAt }) => isoOrNull(submittedAt))}::text[], ${column(({ dueAt }) => isoOrNull(dueAt))}::text[],
      ${changes.map(({ sitting }) => sitting.attempt.seq)}::int[], ${changes.map(({ sitting }) => sitting.campaign.gradingVersion)}::int[]
    ) as next (id, seq, status, state, last_move, result, ranked_score, withheld, unseen, submitted_at, due_at, read_seq, grading_version)
    where attempts.id = any(${column(({ id }) => id)}::uuid[]) and attempts.id = next.id and attempts.seq = next.read_seq
      and next.grading_version = (select grading_version from campaigns where id = attempts.campaign_id)
    returning attempts.id`.values();
  const written = new Set(rows.map(([id]) => id));
  return changes.filter(({ next }) => written.has(next.id));
}

async function refund(
  tx: Db,
  { workspaceId, campaignId, playerId, pointsPaid, turnSpent, round }: Attempt,
): Promise<void> {
  if (pointsPaid > 0) await movePoints(tx, playerId, pointsPaid, `Refund for round ${round}`);
  if (turnSpent !== null)
    await addTurns(tx, { workspaceId, campaignId, playerId, round: turnSpent }, 1);
}

const finishEvent = ({ sitting: { campaign }, next }: Change): Event => ({
  type: "attempt.finished",
  campaign,
  subjectId: next.id,
  playerId: next.playerId,
  at: next.submittedAt ?? next.createdAt,
  data: { attempt: next.id, round: next.round, segment: next.segment, ...next.result },
});

async function awardAndAnnounce(tx: Db, changes: Change[], now?: number): Promise<Award[]> {
  const finished = changes.filter(({ next }) => next.status === "finished" && !next.practice);
  const claims = finished.filter(
    ({ sitting, next }) =>
      !next.withheld &&
      !sitting.round.traits.gradedLater &&
      !finalisedAt(sitting.campaign, next.round),
  );
  const won = await grantPrizes(
    tx,
    claims.map(({ sitting, next }) => ({ ...sitting, attempt: next })),
    now,
  );
  await countPicks(tx, changes);
  await emit(tx, [
    ...finished
      .filter(
        ({ sitting, next }) => sitting.attempt.status === "playing" && next.submittedAt !== null,
      )
      .map(finishEvent),
    ...won.map(({ campaign, award }) => awardEvent("award.created", campaign, award)),
  ]);
  return won.map(({ award }) => award);
}

/** Everything that follows from written changes. `tx` holds the locks of their entrants. */
export async function applyEffects(tx: Db, changes: Change[], now?: number): Promise<Award[]> {
  for (const { next } of changes) if (next.status === "void") await refund(tx, next);
  const ranked = changes.filter(
    ({ sitting, next }) => (next.rankedScore ?? sitting.attempt.rankedScore) !== null,
  );
  const [, awards] = await Promise.all([
    restand(
      tx,
      ranked.map(({ next }) => next.entrantId),
    ),
    awardAndAnnounce(tx, changes, now),
  ]);
  return awards;
}

function settleTogether(changes: Change[]): Promise<(Award[] | undefined)[]> {
  return database().transaction(async (tx) => {
    // Sent together, and run in this order.
    const [, stored] = await Promise.all([
      lockEntrants(
        tx,
        changes.map(({ next }) => next.entrantId),
      ),
      writeChanges(tx, changes),
    ]);
    const written = new Set(stored);
    const awards = await applyEffects(tx, [...written]);
    return changes.map((change) =>
      written.has(change)
        ? awards.filter(({ attemptId }) => attemptId === change.next.id)
        : undefined,
    );
  });
}

const settlements = singleton("settlement writer", () =>
  batched(settleTogether, ({ next }) => next.entrantId),
);

/**
 * Commits a result together with its standing, its awards and its events, and returns those awards.
 * Undefined if something had changed meanwhile.
 */
export const settle = (change: Change): Promise<Award[] | undefined> => settlements()(change);
