import type { Problem } from "@/lib/engine/game";
import type { Plan, Round } from "../plan";
import { ends, error, flagged, under } from "./report";

function lockProblem(plan: Plan, round: Round): Problem | false {
  if (typeof round.lockUntil === "string" || !round.traits.passOrRetry) return false;
  const target = plan.roundsById.get(round.lockUntil.round);
  if (!target)
    return error(
      "lockUntil",
      `The lock points to "${round.lockUntil.round}", which is not a round. Choose one that is.`,
    );
  return (
    target.opensAt <= round.opensAt &&
    error(
      "lockUntil",
      "The lock points to a round that does not start after this one. Choose a later one.",
    )
  );
}

export function roundProblems(plan: Plan, round: Round): Problem[] {
  if (round.disabled) return [];
  const { traits } = round;
  const endless = round.closesAt === Infinity;
  return flagged(
    ends(round),
    round.opensAt < plan.opensAt &&
      error(
        "startsAt",
        "The round starts before the campaign. Move it, or start the campaign earlier.",
      ),
    round.closesAt > plan.closesAt &&
      error("endsAt", "The round ends after the campaign. Move it, or end the campaign later."),
    endless &&
      traits.contest &&
      error(
        "endsAt",
        "A contest needs an end, when its results are shown. Give the round or the campaign one.",
      ),
    round.cost > 0 &&
      plan.document.players === "guest" &&
      error(
        "cost",
        "Guests have no points to pay with. Set the cost to 0, or choose other players.",
      ),
    lockProblem(plan, round),
    ...under("game", [
      ...round.game.problems(round.config, plan.document.language),
      ...flagged(endless && traits.needsRoundEnd),
    ]),
  );
}
