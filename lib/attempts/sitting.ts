import { finalisedAt, freshCampaign, type LiveCampaign, revisionPlan } from "@/lib/campaigns/live";
import type { Plan, Round } from "@/lib/campaigns/plan";
import { finiteOrNone } from "@/lib/campaigns/time";
import type { World } from "@/lib/engine/game";
import { perConfig } from "@/lib/engine/per-config";
import { seededRandom } from "@/lib/engine/random";
import type { Attempt } from "./store";

/** An attempt with all that is needed to play and grade it. */
export interface Sitting {
  campaign: LiveCampaign;
  /** The revision that the attempt is played on, and its round there. */
  plan: Plan;
  round: Round;
  /** The round's end, which comes from the newest revision. */
  closesAt: number;
  attempt: Attempt;
}

/** A round as its archive plays it. */
export const practiceRound = perConfig((round: Round): Round => {
  const config = round.game.archive!.practice(round.config);
  return { ...round, config, traits: { ...round.game.traits(config), ranked: false } };
});

export async function sit(campaign: LiveCampaign, attempt: Attempt): Promise<Sitting> {
  const isNewest = attempt.revisionId === campaign.revisionId;
  return sitOn(
    campaign,
    isNewest ? campaign.plan : await revisionPlan(campaign, attempt.revisionId),
    attempt,
  );
}

/** `started` is the revision that the attempt began on. */
export function sitOn(campaign: LiveCampaign, started: Plan, attempt: Attempt): Sitting {
  const newest = campaign.plan.roundsById.get(attempt.round);
  const own = started.roundsById.get(attempt.round)!;
  if (attempt.practice)
    return { campaign, plan: started, round: practiceRound(own), closesAt: Infinity, attempt };

  const closesAt = newest?.closesAt ?? -Infinity;
  const followsNewest = own.traits.gradedLater && newest?.game.kind === own.game.kind;
  return followsNewest
    ? { campaign, plan: campaign.plan, round: newest, closesAt, attempt }
    : { campaign, plan: started, round: own, closesAt, attempt };
}

/** Whether every question has its right answer or is cancelled. */
export const isResolved = perConfig(({ game, config }: Round): boolean =>
  (game.answers?.questions(config) ?? []).every(
    ({ cancelled, options }) => cancelled || options.some(({ correct }) => correct),
  ),
);

/** Whether the end of its round has something to do to the attempt. A prediction also waits for its answers. */
export function endsWithRound(
  { campaign, attempt, round, closesAt }: Sitting,
  now: number,
): boolean {
  if (attempt.status !== "playing") return attempt.withheld && now >= closesAt;
  if (!round.traits.gradedLater) return now >= closesAt;
  return finalisedAt(campaign, round.id) !== undefined || (now >= closesAt && isResolved(round));
}

/** Like `sit`, but it never ends a round on a cached campaign, since the end may just have been moved. */
export async function sitAt(
  campaign: LiveCampaign,
  attempt: Attempt,
  now: number,
): Promise<Sitting> {
  const sitting = await sit(campaign, attempt);
  if (!endsWithRound(sitting, now)) return sitting;
  return sit(await freshCampaign(campaign.slug), attempt);
}

type Seat = Pick<Sitting, "plan" | "closesAt"> & { attempt: Pick<Attempt, "seed" | "seq"> };

/** The world of the attempt's next step. Each step has its own stream of random numbers. */
export function worldOf({ plan, closesAt, attempt }: Seat, now: number): World {
  return {
    now,
    arrivedAt: now,
    random: seededRandom(`${attempt.seed}:${attempt.seq}`),
    language: plan.document.language,
    roundEndsAt: finiteOrNone(closesAt),
  };
}
