import { ownLiveCampaign } from "@/lib/campaigns/live";
import { holds } from "@/lib/campaigns/time";
import { findPlayerId, identityIn } from "@/lib/players/identity";
import { found } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import type { Staff } from "@/lib/workspaces/staff";
import { type Barrier, barrierTo } from "./rules";
import { loadSituation, newcomerSituation } from "./situation";

/** What would stop a customer, known or not, from starting at a given moment. With no round, the one open then. */
export async function barrierFor(
  staff: Staff,
  slug: string,
  { player, round: roundId }: { player: string; round?: string },
  at: number,
): Promise<Barrier | undefined> {
  const campaign = await ownLiveCampaign(staff, "read", slug);
  const { rounds, roundsById } = campaign.plan;
  const round = found(
    roundId
      ? roundsById.get(roundId)
      : (rounds.find((round) => !round.disabled && holds(round, at)) ?? rounds[0]),
    "round",
  );
  const identity = identityIn(campaign, player);
  const playerId = await findPlayerId(database(), identity);
  const situation = playerId
    ? await loadSituation(database(), campaign, playerId, identity.customerId)
    : await newcomerSituation(database(), campaign, identity.customerId);
  const attempts = situation.attempts
    .filter(({ submittedAt }) => (submittedAt ?? at) <= at)
    .map((attempt) => ({ ...attempt, unseen: false }));
  return barrierTo({ campaign, round, player: { ...situation, attempts }, now: at });
}
