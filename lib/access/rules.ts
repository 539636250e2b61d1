import { finalisedAt, type LiveCampaign, WHOLE_CAMPAIGN } from "@/lib/campaigns/live";
import type { Plan, Round } from "@/lib/campaigns/plan";
import { finiteOrNone } from "@/lib/campaigns/time";
import type { RefusalCode } from "@/lib/runtime/failure";
import { isSlotOpen, nextOpening } from "./time-slots";

export interface PastAttempt {
  id: string;
  round: string;
  status: "playing" | "finished";
  passed: boolean;
  practice: boolean;
  unseen?: boolean;
  submittedAt: number | null;
}

/** All that the rules ask about one player in one campaign. */
export interface Situation {
  segments: Set<string>;
  disqualified: boolean;
  /** Oldest first, without void attempts. */
  attempts: PastAttempt[];
  /** Unspent turns, by the round that they are for. */
  turns: Map<string, number>;
  points: number;
}

export interface Barrier {
  code: RefusalCode;
  until?: number;
}

export type Standing = Pick<LiveCampaign, "plan" | "pauseMessage" | "archived" | "finalised">;

interface Request {
  campaign: Standing;
  round: Round;
  player: Situation;
  now: number;
}

type Rule = (request: Request) => Barrier | false | undefined;

const barrier = (code: RefusalCode, until = Infinity): Barrier => ({
  code,
  until: finiteOrNone(until),
});

const finishedIn = ({ attempts }: Situation, { id }: Round): PastAttempt[] =>
  attempts.filter(
    ({ round, status, practice }) => round === id && status === "finished" && !practice,
  );

/** The attempt that a start returns to: one under way, or one whose end its player has not seen. */
export const openAttemptIn = ({ attempts }: Situation, { id }: Round): PastAttempt | undefined =>
  attempts.find(({ round, status, unseen }) => round === id && (status === "playing" || unseen));

export const isExcluded = ({ document }: Plan, player: Situation): boolean =>
  player.disqualified || document.excludedSegments.some((segment) => player.segments.has(segment));

/** The first segment, in the order of the prizes, that holds the player and is not the default. */
export function segmentFor(
  { document: { prizes, defaultSegment } }: Plan,
  { segments }: Situation,
): string | undefined {
  const own = prizes.find(
    ({ segment }) => segment !== undefined && segment !== defaultSegment && segments.has(segment),
  );
  return (
    own?.segment ??
    (defaultSegment !== undefined && segments.has(defaultSegment) ? defaultSegment : undefined)
  );
}

/** Whether the campaign as a whole is open. It needs no player. */
export function campaignBarrier(
  { plan, archived, finalised, pauseMessage }: Standing,
  now: number,
): Barrier | undefined {
  if (now < plan.opensAt) return barrier("campaign-not-started", plan.opensAt);
  if (now >= plan.closesAt || archived || finalised.has(WHOLE_CAMPAIGN))
    return barrier("campaign-ended");
  return pauseMessage === null ? undefined : barrier("paused");
}

const eligibility: Rule = ({ campaign: { plan }, player }) =>
  (isExcluded(plan, player) ||
    (plan.document.defaultSegment !== undefined && !segmentFor(plan, player))) &&
  barrier("not-eligible");

const roundWindow: Rule = ({ campaign, round, now }) => {
  if (now < round.opensAt) return barrier("round-not-started", round.opensAt);
  if (now >= round.closesAt || finalisedAt(campaign, round.id)) return barrier("round-expired");
  return round.disabled && barrier("round-disabled");
};

const timeSlot: Rule = ({ campaign: { plan }, now }) => {
  const { timeSlots, timezone } = plan.document;
  if (timeSlots.length === 0 || isSlotOpen(timeSlots, timezone, now)) return false;
  const opening = nextOpening(timeSlots, timezone, now) ?? Infinity;
  return barrier("outside-time-slot", opening < plan.closesAt ? opening : undefined);
};

const hasRetryLimits = ({ document }: Plan, round: Round): boolean =>
  Boolean(round.traits.passOrRetry) && !document.externalLimits;

function failedOut(plan: Plan, player: Situation, round: Round): boolean {
  if (!hasRetryLimits(plan, round)) return false;
  const tries = finishedIn(player, round);
  return tries.length >= round.maxIncorrectAttempts && !tries.some(({ passed }) => passed);
}

const lock: Rule = ({ campaign: { plan }, round, player, now }) => {
  const played = [...new Set(player.attempts.map((attempt) => attempt.round))].flatMap(
    (id) => plan.roundsById.get(id) ?? [],
  );
  const ends = played
    .filter((failed) => failedOut(plan, player, failed))
    .map(({ id, lockUntil, closesAt }) => {
      if (lockUntil === "endOfRound") return id === round.id ? closesAt : -Infinity;
      return lockUntil === "endOfCampaign"
        ? plan.closesAt
        : (plan.roundsById.get(lockUntil.round)?.opensAt ?? -Infinity);
    });
  const until = Math.max(...ends);
  return now < until && barrier("locked-out", until);
};

/** The turn that a start would spend: one for this round before one for any. */
function turnFor({ turns }: Situation, { id }: Round): string | undefined {
  return [id, WHOLE_CAMPAIGN].find((round) => turns.get(round));
}

function needsTurn({ campaign: { plan }, round, player }: Omit<Request, "now">): boolean {
  if (plan.document.externalLimits) return true;
  return (
    !round.traits.passOrRetry &&
    Boolean(round.attempts) &&
    finishedIn(player, round).length >= round.attempts!
  );
}

const playedOut: Rule = (request) => {
  const {
    campaign: { plan },
    round,
    player,
  } = request;
  const finished = finishedIn(player, round);
  const isOver =
    round.traits.contest || round.traits.gradedLater
      ? finished.length > 0
      : hasRetryLimits(plan, round)
        ? finished.some(({ passed }) => passed) || failedOut(plan, player, round)
        : !plan.document.externalLimits &&
          needsTurn(request) &&
          turnFor(player, round) === undefined;
  return isOver && barrier("already-played");
};

const cooldown: Rule = ({ campaign: { plan }, round, player, now }) => {
  const submittedAt = hasRetryLimits(plan, round) && finishedIn(player, round).at(-1)?.submittedAt;
  const until =
    submittedAt && round.retryCooldownHours > 0
      ? submittedAt + Math.round(round.retryCooldownHours * 3_600_000)
      : -Infinity;
  return now < until && barrier("cooling-down", until);
};

/** What a new attempt takes from the player. */
export function priceOf(request: Omit<Request, "now">): { points: number; turn?: string } {
  const { round, player } = request;
  const hasPaid = player.attempts.some((attempt) => attempt.round === round.id);
  return {
    points: hasPaid ? 0 : round.cost,
    turn: needsTurn(request) ? turnFor(player, round) : undefined,
  };
}

const turn: Rule = (request) =>
  needsTurn(request) && priceOf(request).turn === undefined && barrier("no-turns");

const points: Rule = (request) =>
  priceOf(request).points > request.player.points && barrier("not-enough-points");

const TO_RESUME: Rule[] = [
  ({ campaign, now }) => campaignBarrier(campaign, now),
  eligibility,
  roundWindow,
];
const TO_START: Rule[] = [...TO_RESUME, timeSlot, lock, playedOut, cooldown, turn, points];

/** The first reason why the player may neither start nor resume the round. */
export function barrierTo(request: Request): Barrier | undefined {
  for (const rule of openAttemptIn(request.player, request.round) ? TO_RESUME : TO_START) {
    const found = rule(request);
    if (found) return found;
  }
  return undefined;
}

/** An ended puzzle that staff have left open, to be played unranked. */
export function isInArchive({ campaign, round, player, now }: Request): boolean {
  const isOffered = round.archive && round.game.archive && !round.disabled && now >= round.closesAt;
  return (
    Boolean(isOffered) &&
    !campaign.archived &&
    campaign.pauseMessage === null &&
    !eligibility({ campaign, round, player, now })
  );
}
