import { finiteOrNone } from "@/lib/campaigns/time";
import { expireIfOverdue, LATE_GRACE_MS } from "@/lib/engine/apply-move";
import { hasPassed } from "@/lib/prizes/rules";
import { endsWithRound, type Sitting, worldOf } from "./sitting";
import type { Attempt } from "./store";

/** The attempt with its result, and what that counts on a board, worked out from its state. */
export function graded({ plan, round, attempt }: Sitting): Attempt {
  const grade = round.game.grade(round.config, attempt.state);
  const passed = round.traits.passOrRetry ? hasPassed(plan, attempt, grade) : undefined;
  const counts = round.traits.ranked && !attempt.withheld && attempt.submittedAt !== null;
  const rankedScore = counts ? (grade.score ?? (grade.solved ? 1 : null)) : null;
  return {
    ...attempt,
    result: { ...grade, timeMs: Math.max(0, grade.timeMs), passed },
    rankedScore,
  };
}

/** When the server should next look at an open attempt, if ever. */
export function dueAt(
  { campaign, round, closesAt }: Omit<Sitting, "attempt">,
  state: object,
): number | null {
  if (campaign.rehearsal) return null;
  const deadline = round.traits.wholeGameClock
    ? round.game.clock?.deadline?.(round.config, state)
    : undefined;
  const due = Math.min((deadline ?? Infinity) + LATE_GRACE_MS + 1, closesAt);
  return finiteOrNone(due) ?? null;
}

/** The attempt's next version. `move` is the move that led to the state, or null if the server acted. */
export function advanced(
  sitting: Sitting,
  state: object,
  now: number,
  move: string | null,
): Attempt {
  const { attempt, round, closesAt, campaign } = sitting;
  const next = { ...attempt, seq: attempt.seq + 1, state, lastMove: move };
  if (!round.game.isOver(round.config, state)) {
    return round.traits.gradedLater
      ? graded({ ...sitting, attempt: { ...next, submittedAt: now } })
      : next;
  }
  const deadline = round.game.clock?.deadline?.(round.config, attempt.state) ?? Infinity;
  const withheld = Boolean(round.traits.contest) && now < closesAt;
  const finished: Attempt = {
    ...next,
    status: "finished",
    submittedAt: round.traits.gradedLater
      ? attempt.submittedAt
      : Math.max(attempt.createdAt, Math.min(now, deadline, closesAt - 1)),
    withheld,
    dueAt: withheld && !campaign.rehearsal && Number.isFinite(closesAt) ? closesAt : null,
  };
  return graded({ ...sitting, attempt: finished });
}

/** Submits an open attempt as it stands. */
function closed(sitting: Sitting, now: number): Attempt {
  const { round, attempt } = sitting;
  return advanced(
    sitting,
    round.game.close(round.config, attempt.state, worldOf(sitting, now)),
    now,
    null,
  );
}

/** What the end of the round does to an attempt, once it has come. */
export function afterRoundEnd(sitting: Sitting, now: number): Attempt | undefined {
  if (!endsWithRound(sitting, now)) return undefined;
  const { attempt, round, closesAt } = sitting;
  const next = { ...attempt, seq: attempt.seq + 1, lastMove: null, dueAt: null };
  if (attempt.withheld) return graded({ ...sitting, attempt: { ...next, withheld: false } });
  if (round.traits.voidAtRoundEnd) return { ...next, status: "void" };
  return closed(
    sitting,
    Number.isFinite(closesAt) ? Math.max(Math.min(closesAt, now), attempt.createdAt) : now,
  );
}

/** What time alone has done to an attempt, if anything. */
export function afterWaiting(sitting: Sitting, now: number): Attempt | undefined {
  const { attempt, round } = sitting;
  const ended = afterRoundEnd(sitting, now);
  if (ended || attempt.status !== "playing") return ended;
  const expired = expireIfOverdue(round.game, round.config, attempt.state, worldOf(sitting, now));
  return expired && advanced(sitting, expired, now, null);
}
