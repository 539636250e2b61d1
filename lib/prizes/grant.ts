import { and, eq, inArray } from "drizzle-orm";
import type { Db } from "@/db/client";
import { entrants } from "@/db/schema/players";
import type { Sitting } from "@/lib/attempts/sitting";
import { finalisedAt, type LiveCampaign } from "@/lib/campaigns/live";
import type { Prize } from "@/lib/campaigns/plan";
import { database } from "@/lib/runtime/runtime";
import { type Award, awardsOfEntrant } from "./awards";
import { type Claimant, PrizeDesk } from "./desk";
import { applies, isForRound, type Level, prizesReached, type Reached } from "./rules";

const OUTCOME_GONE = "The prize for this outcome was taken a moment ago.";

/** The game picked an outcome whose last prize has just gone, and must pick again. */
export const isOutcomeGone = (error: unknown): boolean => (error as Error).message === OUTCOME_GONE;

function claimantOf({ campaign, round, attempt }: Sitting): Claimant {
  const winsAnew = round.traits.drawsOnStock && attempt.turnSpent !== null;
  return {
    campaign,
    entrantId: attempt.entrantId,
    playerId: attempt.playerId,
    round: attempt.round,
    attemptId: attempt.id,
    occasion: winsAnew ? attempt.id : "",
  };
}

const allOf = ({ ladders, outright }: Reached): Prize[] => [
  ...outright,
  ...ladders.flat().flatMap(({ prizes }) => prizes),
];

async function giveAll(
  desk: PrizeDesk,
  claimant: Claimant,
  prizes: Prize[],
  now: number,
  level?: Omit<Level, "prizes">,
): Promise<Award[]> {
  const given = [];
  for (const prize of prizes) given.push(await desk.give(claimant, prize, now, level));
  return given.filter((award) => award !== undefined);
}

/** The highest level that is in stock, if it beats the one that the player holds and has not accepted. */
async function climb(
  desk: PrizeDesk,
  claimant: Claimant,
  ladder: Level[],
  now: number,
): Promise<Award[]> {
  const held = desk.awardsOf(claimant).filter(({ measure }) => measure === ladder[0]!.measure);
  if (held.some(({ status }) => status === "accepted")) return [];
  for (const { prizes, ...level } of ladder) {
    if (held.some((award) => award.level! >= level.level)) break;
    const given = await giveAll(desk, claimant, prizes, now, level);
    if (given.length === 0) continue;
    for (const award of held) if (award.status === "open") await desk.takeBack(award, "replaced");
    return given;
  }
  return [];
}

/**
 * Holds finished attempts against their campaigns' prizes, in order. `now` is given when that happens
 * later than their submission.
 */
export async function grantPrizes(
  tx: Db,
  sittings: Sitting[],
  now?: number,
): Promise<{ campaign: LiveCampaign; award: Award }[]> {
  const claims = sittings
    .map((sitting) => ({
      sitting,
      claimant: claimantOf(sitting),
      reached: prizesReached(sitting.plan, sitting.attempt, sitting.attempt.result!),
    }))
    .map((claim) => ({ ...claim, prizes: allOf(claim.reached) }))
    .filter(({ prizes }) => prizes.length > 0);
  if (claims.length === 0) return [];

  const barred = await tx
    .select({ id: entrants.id })
    .from(entrants)
    .where(
      and(
        inArray(
          entrants.id,
          claims.map(({ claimant }) => claimant.entrantId),
        ),
        eq(entrants.disqualified, true),
      ),
    );
  const desk = await PrizeDesk.open(tx, claims, { lock: true });
  const won = [];
  for (const { sitting, claimant, reached } of claims) {
    if (barred.some(({ id }) => id === claimant.entrantId)) continue;
    const at =
      now ??
      (sitting.round.traits.contest
        ? Math.max(sitting.closesAt, sitting.attempt.submittedAt!)
        : sitting.attempt.submittedAt!);
    const given = await giveAll(desk, claimant, reached.outright, at);
    if (sitting.round.traits.drawsOnStock && reached.outright.length > 0 && given.length === 0)
      throw new Error(OUTCOME_GONE);
    for (const ladder of reached.ladders) given.push(...(await climb(desk, claimant, ladder, at)));
    won.push(...given.map((award) => ({ campaign: sitting.campaign, award })));
  }
  return won;
}

/** For each outcome that has a prize in this round, whether this player could win it now. */
export async function winnableOutcomes(
  sitting: Sitting,
  now: number,
): Promise<Record<string, boolean>> {
  const claimant = claimantOf(sitting);
  const prizes = sitting.plan.prizes.filter(
    (prize) => prize.when.outcome && isForRound(prize, claimant.round),
  );
  const desk = await PrizeDesk.open(database(), [{ claimant, prizes }], { lock: false });
  const winnable = new Map<string, boolean>();
  for (const prize of prizes) {
    const canWin =
      applies(prize, { ...sitting.attempt, submittedAt: now }) &&
      (await desk.canGive(claimant, prize));
    winnable.set(prize.when.outcome!, canWin || Boolean(winnable.get(prize.when.outcome!)));
  }
  return Object.fromEntries(winnable);
}

/** Whether the attempt reached a prize, and yet its player has none from this round. */
export async function isLeftEmptyHanded({
  campaign,
  plan,
  round,
  attempt,
}: Sitting): Promise<boolean> {
  const isDecided =
    !attempt.practice && (!round.traits.gradedLater || finalisedAt(campaign, round.id));
  if (!isDecided || allOf(prizesReached(plan, attempt, attempt.result!)).length === 0) return false;
  return !(await awardsOfEntrant(attempt.entrantId)).some((award) => award.round === attempt.round);
}
