import { difference } from "es-toolkit";
import type { Change } from "@/lib/attempts/settle";
import type { Attempt } from "@/lib/attempts/store";
import type { Plan } from "@/lib/campaigns/plan";
import { prizesReached } from "@/lib/prizes/rules";

const EXAMPLES = 20;

/** What grading again does, or would do. */
export interface Impact {
  /** Attempts whose score moves. */
  changed: number;
  gains: number;
  losses: number;
  examples: { playerId: number; before: number; after: number }[];
  /** By prize: how many attempts now reach it as their best, and how many no longer do. */
  prizes: Record<string, { gained: number; lost: number }>;
}

export const noImpact = (): Impact => ({
  changed: 0,
  gains: 0,
  losses: 0,
  examples: [],
  prizes: {},
});

/** The prizes that an attempt would win if stock were no matter. */
export function bestPrizes(plan: Plan, attempt: Attempt): string[] {
  if (plan.prizes.length === 0 || !attempt.result || attempt.practice) return [];
  const { ladders, outright } = prizesReached(plan, attempt, attempt.result);
  return [...outright, ...ladders.flatMap(([top]) => top!.prizes)].map(({ id }) => id);
}

export function addImpact(impact: Impact, { sitting: { plan, attempt }, next }: Change): void {
  const [before, after] = [attempt.result?.score ?? 0, next.result?.score ?? 0];
  if (before !== after) {
    impact.changed++;
    impact[after > before ? "gains" : "losses"]++;
    if (impact.examples.length < EXAMPLES)
      impact.examples.push({ playerId: attempt.playerId, before, after });
  }
  const [had, has] = [bestPrizes(plan, attempt), bestPrizes(plan, next)];
  const tally = (id: string): Impact["prizes"][string] =>
    Object.hasOwn(impact.prizes, id)
      ? impact.prizes[id]!
      : (impact.prizes[id] = { gained: 0, lost: 0 });
  for (const id of difference(has, had)) tally(id).gained++;
  for (const id of difference(had, has)) tally(id).lost++;
}
