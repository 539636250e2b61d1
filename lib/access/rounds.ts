import { z } from "zod";
import type { Plan, Round } from "@/lib/campaigns/plan";
import { toIso } from "@/lib/campaigns/time";
import type { Visitor } from "@/lib/players/pass";
import { REFUSALS } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import { barrierTo, isInArchive } from "./rules";
import { loadSituation } from "./situation";

export const verdict = z.object({
  allowed: z.boolean(),
  code: z.enum(REFUSALS).optional(),
  until: z.iso.datetime().optional(),
});

export const roundList = z.object({
  name: z.string(),
  rounds: z.array(
    verdict.extend({ id: z.string(), name: z.string(), endsAt: z.iso.datetime().optional() }),
  ),
});

/** Nothing of a future or disabled round may reach a player. */
export const visibleRounds = ({ rounds }: Plan, now: number): Round[] =>
  rounds.filter(({ disabled, opensAt }) => !disabled && opensAt <= now);

export async function listRounds({
  campaign,
  playerId,
  now,
}: Visitor): Promise<z.output<typeof roundList>> {
  const player = await loadSituation(database(), campaign, playerId);
  return {
    name: campaign.plan.document.name,
    rounds: visibleRounds(campaign.plan, now).map((round) => {
      const request = { campaign, round, player, now };
      const barrier = isInArchive(request) ? undefined : barrierTo(request);
      return {
        id: round.id,
        name: round.label,
        endsAt: toIso(round.closesAt),
        allowed: !barrier,
        code: barrier?.code,
        until: toIso(barrier?.until),
      };
    }),
  };
}
