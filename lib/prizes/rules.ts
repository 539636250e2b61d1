import { groupBy } from "es-toolkit";
import { isFinalPrize } from "@/lib/campaigns/document/prize";
import type { Plan, Prize } from "@/lib/campaigns/plan";
import { holds } from "@/lib/campaigns/time";
import type { Result } from "@/lib/engine/game";

export type Measure = "minCorrect" | "minScore";
const MEASURES: Measure[] = ["minCorrect", "minScore"];

export interface Submission {
  round: string;
  segment: string | null;
  submittedAt: number | null;
}

export const isForRound = ({ rounds }: Prize, round: string): boolean =>
  rounds?.includes(round) ?? true;

export const isForSegment = (prize: Prize, segment: string | null | undefined): boolean =>
  prize.segment === undefined || prize.segment === segment;

export function applies(prize: Prize, { round, segment, submittedAt }: Submission): boolean {
  return (
    isForSegment(prize, segment) &&
    isForRound(prize, round) &&
    submittedAt !== null &&
    holds(prize, submittedAt)
  );
}

/** Whether a result meets all that a prize asks of one. */
export function meets(
  { when }: Prize,
  { correct = -1, score = -1, outcome, solved }: Result,
): boolean {
  return (
    correct >= (when.minCorrect ?? -1) &&
    score >= (when.minScore ?? -1) &&
    (!when.outcome || when.outcome === outcome) &&
    (!when.solved || Boolean(solved))
  );
}

const instantPrizes = (plan: Plan, submission: Submission): Prize[] =>
  plan.prizes.filter((prize) => !isFinalPrize(prize) && applies(prize, submission));

const measureOf = ({ when }: Prize): Measure | undefined =>
  MEASURES.find((measure) => when[measure] !== undefined);

/** Stock plays no part: a player who finds nothing left has still passed. */
export function hasPassed(plan: Plan, submission: Submission, result: Result): boolean {
  const thresholds = instantPrizes(plan, submission).filter(measureOf);
  return thresholds.length > 0
    ? thresholds.some((prize) => meets(prize, result))
    : result.correct === result.total;
}

export interface Level {
  measure: Measure;
  level: number;
  prizes: Prize[];
}

export interface Reached {
  /** For each measure, the thresholds reached from the highest down. Only one of them is won. */
  ladders: Level[][];
  /** Won by an outcome or by solving. */
  outright: Prize[];
}

export function prizesReached(plan: Plan, submission: Submission, result: Result): Reached {
  const reached = instantPrizes(plan, submission).filter((prize) => meets(prize, result));
  const ladders = MEASURES.map((measure) =>
    Object.entries(
      groupBy(
        reached.filter((prize) => measureOf(prize) === measure),
        ({ when }) => when[measure]!,
      ),
    )
      .map(([level, prizes]) => ({ measure, level: Number(level), prizes }))
      .sort((a, b) => b.level - a.level),
  );
  return {
    ladders: ladders.filter((ladder) => ladder.length > 0),
    outright: reached.filter((prize) => !measureOf(prize)),
  };
}
