import { isInArchive, type Situation } from "@/lib/access/rules";
import type { LiveCampaign } from "@/lib/campaigns/live";
import { found } from "@/lib/runtime/failure";
import type { ShownAttempt } from "./present";
import { practiceRound, worldOf } from "./sitting";

/** An archived puzzle, shown as if someone had just solved it. Nothing is stored. */
export function showSolution(
  { campaign, player, now }: { campaign: LiveCampaign; player: Situation; now: number },
  roundId: string,
): ShownAttempt {
  const round = campaign.plan.roundsById.get(roundId);
  const { game, config } = practiceRound(
    found(round && isInArchive({ campaign, round, player, now }) ? round : undefined, "solution"),
  );
  const world = worldOf(
    { plan: campaign.plan, closesAt: Infinity, attempt: { seed: roundId, seq: 0 } },
    now,
  );
  const view = game.view(config, game.archive!.solved(config, world), world);
  return {
    id: "",
    round: roundId,
    kind: game.kind,
    seq: 0,
    status: "finished",
    now: new Date(now).toISOString(),
    view,
    awards: [],
  };
}
