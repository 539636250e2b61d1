import type { Sitting } from "@/lib/attempts/sitting";
import { isFinalPrize } from "@/lib/campaigns/document/prize";
import type { Prize } from "@/lib/campaigns/plan";
import { holds } from "@/lib/campaigns/time";
import type { Award } from "./awards";
import { isForRound, isForSegment, meets } from "./rules";

function shortfall(
  { when }: Prize,
  { correct = 0, score = 0, outcome }: NonNullable<Sitting["attempt"]["result"]>,
): string {
  if (when.minCorrect !== undefined)
    return `it needs ${when.minCorrect} right, and they had ${correct}`;
  if (when.minScore !== undefined)
    return `it needs a score of ${when.minScore}, and they had ${score}`;
  return when.outcome
    ? `it needs the outcome "${when.outcome}", and theirs was "${outcome ?? "none"}"`
    : "the puzzle was not solved without reveals";
}

function whyNot({ attempt, round }: Sitting, prize: Prize, inRound: Award[]): string {
  if (!isForSegment(prize, attempt.segment)) return `it is for the segment "${prize.segment}"`;
  if (!holds(prize, attempt.submittedAt!)) return "it was not on offer at that time";
  if (!meets(prize, attempt.result!)) return shortfall(prize, attempt.result!);
  if (attempt.withheld || round.traits.gradedLater) return "it is decided when the round is over";
  if (inRound.some((award) => award.prize === prize.id))
    return "they had already won it in this round";
  const level = prize.when.minCorrect ?? prize.when.minScore;
  const holdsOther = inRound.some(
    (award) =>
      award.level !== null &&
      level !== undefined &&
      (award.level > level ||
        (award.level < level && award.attemptId !== attempt.id && award.status === "accepted")),
  );
  return holdsOther ? "they hold another level's prize for this round" : "none was left for them";
}

/** For staff, in plain words: what became of each prize that a finished attempt was held against. */
export function explainPrizes(sitting: Sitting, awards: Award[]): string[] {
  const { attempt, plan } = sitting;
  if (attempt.status === "void")
    return ["It did not count: the round ended during it, or it was struck out at a kiosk."];
  if (attempt.status !== "finished" || attempt.practice || attempt.submittedAt === null) return [];
  const inRound = awards.filter(({ round }) => round === attempt.round);
  return plan.prizes
    .filter((prize) => !isFinalPrize(prize) && isForRound(prize, attempt.round))
    .map((prize) =>
      inRound.some((award) => award.prize === prize.id && award.attemptId === attempt.id)
        ? `Won "${prize.name}".`
        : `Did not win "${prize.name}": ${whyNot(sitting, prize, inRound)}.`,
    );
}
