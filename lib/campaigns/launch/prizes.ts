import type { Problem } from "@/lib/engine/game";
import type { CampaignDocument } from "../document/campaign";
import { isFinalPrize, type PrizeDocument } from "../document/prize";
import { type Plan, type Prize, type Round, roundsOf } from "../plan";
import type { Surroundings } from "./problems";
import { ends, error, flagged, under, unknownSegment, warning } from "./report";

export interface PromotionFacts {
  type: string;
  stock: number | null;
  turnCampaign: string | null;
}

/** Why this campaign cannot give this promotion as this prize, if it cannot. */
export function promotionMismatch(
  { players, kioskOnly }: Pick<CampaignDocument, "players" | "kioskOnly">,
  prize: PrizeDocument,
  { type, stock, turnCampaign }: PromotionFacts,
  turnTargets: Map<string, string>,
): string | undefined {
  if (
    players === "guest" &&
    !kioskOnly &&
    !isFinalPrize(prize) &&
    (type !== "item" || stock !== null)
  ) {
    return "A guest can come back as a new guest and win again, so this prize must be an item without a stock. Choose one, give the prize by rank or draw, or choose other players.";
  }
  if (type !== "turn") return undefined;
  const targetPlayers = turnTargets.get(turnCampaign!);
  if (!targetPlayers)
    return `The turn is for "${turnCampaign}", which is not a published campaign. Publish that first.`;
  if (targetPlayers !== players || (players !== "token" && players !== "email")) {
    return `The winner must be known to "${turnCampaign}" too. Give both campaigns token players, or both email players.`;
  }
  return undefined;
}

function reachProblems({ when }: Prize, rounds: Round[]): Problem[] {
  const none = (reaches: (round: Round) => boolean | undefined): boolean => !rounds.some(reaches);
  const { minCorrect, minScore, outcome } = when;
  return flagged(
    minCorrect !== undefined &&
      none(({ traits }) => (traits.maxCorrect ?? -1) >= minCorrect) &&
      error(
        "when.minCorrect",
        `No round has ${minCorrect} right answers to give. Lower the minimum, or add questions.`,
      ),
    minScore !== undefined &&
      none(({ traits }) => (traits.maxScore ?? -1) >= minScore) &&
      error("when.minScore", `No round can score ${minScore}. Lower the minimum.`),
    outcome !== undefined &&
      none(({ traits }) => traits.outcomes?.some(({ id }) => id === outcome)) &&
      error("when.outcome", `No round has the outcome "${outcome}". Choose one that exists.`),
    when.solved &&
      none(({ traits }) => traits.solvable) &&
      error("when.solved", "No round has a puzzle to solve. Choose another way to win."),
    when.ranks &&
      none(({ traits }) => traits.ranked) &&
      error("when.ranks", "No round is ranked. Choose another way to win."),
    when.ranks &&
      when.ranks[0] > when.ranks[1] &&
      error("when.ranks", "The first rank is after the last. Swap them."),
  );
}

function gameProblems(plan: Plan, { when }: Prize, round: Round): Problem[] {
  const { rewardsGuessing, allowsHelp, drawsOnStock, outcomes = [] } = round.traits;
  const hasPrize = (outcome: { id: string }): boolean =>
    plan.prizes.some(
      (prize) => prize.when.outcome === outcome.id && (prize.rounds?.includes(round.id) ?? true),
    );
  return flagged(
    (when.minScore !== undefined || when.ranks !== undefined) && rewardsGuessing,
    allowsHelp &&
      warning(
        "",
        "This puzzle allows help, and has a prize. Make it a contest, if it can be one, or keep the prize small.",
      ),
    drawsOnStock &&
      outcomes.every(hasPrize) &&
      error(
        "",
        "Every outcome has a prize, so there is none to land on when stock runs out. Add one without a prize.",
      ),
  );
}

export function prizeProblems(
  plan: Plan,
  prize: Prize,
  path: string,
  surroundings: Surroundings,
): Problem[] {
  const promotion = surroundings.promotions.get(prize.promotion);
  const mismatch =
    promotion && promotionMismatch(plan.document, prize, promotion, surroundings.turnTargets);
  const rounds = roundsOf(plan, prize).filter(({ disabled }) => !disabled);
  const { players, details } = plan.document;
  const own = flagged(
    !promotion &&
      error(
        "promotion",
        prize.promotion
          ? `There is no promotion "${prize.promotion}". Create it under Promotions, or choose another.`
          : "Choose what this prize gives away.",
      ),
    mismatch !== undefined && error("promotion", mismatch),
    promotion?.type === "webhook" &&
      !surroundings.deliversAwards &&
      warning(
        "promotion",
        "No webhook listens for award.accepted, so nothing would deliver this prize. Add one under Webhooks.",
      ),
    unknownSegment("segment", prize.segment, surroundings),
    ends(prize),
    ...(prize.rounds ?? []).map(
      (id, index) =>
        !plan.roundsById.has(id) &&
        error(`rounds.${index}`, `There is no round "${id}". Remove it from this prize.`),
    ),
    prize.perRound &&
      !isFinalPrize(prize) &&
      error("perRound", "Only a prize by rank or draw is given per round. Switch this off."),
    players === "guest" &&
      isFinalPrize(prize) &&
      (details?.email ?? "off") === "off" &&
      warning(
        "when",
        "A guest needs an email address to win by rank or draw. Ask for one in the details form.",
      ),
    ...reachProblems(prize, rounds),
  );
  return [
    ...under(path, own),
    ...rounds.flatMap((round) =>
      under(`rounds.${round.position}.game`, gameProblems(plan, prize, round)),
    ),
  ];
}
