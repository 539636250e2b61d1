import { z } from "zod";
import type { Db } from "@/db/client";
import { attempts } from "@/db/schema/attempts";
import { refusal } from "@/lib/access/refusal";
import { barrierTo, isInArchive, openAttemptIn, priceOf, segmentFor } from "@/lib/access/rules";
import { loadSituation, type PlayerSituation } from "@/lib/access/situation";
import type { Round } from "@/lib/campaigns/plan";
import { amendedDetails, asksFirst, detailsInput, storeDetails } from "@/lib/players/details";
import { enter } from "@/lib/players/entrants";
import type { Visitor } from "@/lib/players/pass";
import { movePoints } from "@/lib/players/points";
import { spendTurn } from "@/lib/players/turns";
import { Failure, found } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import { randomSecret } from "@/lib/runtime/secrets";
import { present, type ShownAttempt } from "./present";
import { getAttempt } from "./read";
import { practiceRound, sit, worldOf } from "./sitting";
import { dueAt } from "./steps";
import { type Attempt, rememberAttempt } from "./store";

export const startInput = z.strictObject({
  details: detailsInput.optional(),
  source: z.string().max(100).optional().describe("What brought the player, for Insights."),
});

type StartInput = z.output<typeof startInput>;
type Paid = Pick<Attempt, "pointsPaid" | "turnSpent">;

async function charge(
  tx: Db,
  { campaign, playerId }: Visitor,
  round: Round,
  player: PlayerSituation,
): Promise<Paid> {
  const { points, turn } = campaign.rehearsal
    ? { points: 0, turn: undefined }
    : priceOf({ campaign, round, player });
  // The entrant's lock does not cover a start in another campaign, which may have spent the points.
  if (
    points > 0 &&
    (await movePoints(tx, playerId, -points, `Round ${round.id} of ${campaign.slug}`)) === undefined
  ) {
    throw refusal(campaign, { code: "not-enough-points" });
  }
  if (turn !== undefined)
    await spendTurn(tx, {
      workspaceId: campaign.workspaceId,
      campaignId: campaign.id,
      playerId,
      round: turn,
    });
  return { pointsPaid: points, turnSpent: turn ?? null };
}

/** Returns the new attempt, or the ID of the one that is already open. */
async function begin(
  tx: Db,
  visitor: Visitor,
  wanted: Round,
  { details, source }: StartInput,
): Promise<Attempt | string> {
  const { campaign, playerId, now } = visitor;
  const { plan } = campaign;
  const entrantId = await enter(tx, campaign, playerId, source);
  const player = await loadSituation(tx, campaign, playerId);
  const request = { campaign, round: wanted, player, now };
  const practice = isInArchive(request);
  const barrier = !practice && barrierTo(request);
  if (barrier) throw refusal(campaign, barrier);
  const open = openAttemptIn(player, wanted);
  if (open) return open.id;

  const form = plan.document.details;
  if (details || (asksFirst(form, wanted) && !player.details))
    await storeDetails(tx, entrantId, amendedDetails(form, player.details, details ?? {}, now));

  const round = practice ? practiceRound(wanted) : wanted;
  const seat = { campaign, plan, round, closesAt: practice ? Infinity : round.closesAt };
  const seed = randomSecret();
  const state = round.game.start(
    round.config,
    worldOf({ ...seat, attempt: { seed, seq: -1 } }, now),
  );
  const [attempt] = await tx
    .insert(attempts)
    .values({
      workspaceId: campaign.workspaceId,
      campaignId: campaign.id,
      revisionId: campaign.revisionId,
      entrantId,
      playerId,
      round: round.id,
      segment: segmentFor(plan, player) ?? null,
      status: "playing",
      seq: 0,
      seed,
      state,
      practice,
      createdAt: now,
      dueAt: dueAt(seat, state),
      ...(!practice && (await charge(tx, visitor, round, player))),
    })
    .returning()
    .prepare("start")
    .execute();
  return attempt!;
}

/** Starts an attempt, or resumes the open one. */
export async function startAttempt(
  visitor: Visitor,
  roundId: string,
  input: StartInput = {},
): Promise<ShownAttempt> {
  const { campaign, now } = visitor;
  const round = found(campaign.plan.roundsById.get(roundId), "round");
  // A rehearsal has not been through the launch check.
  const fault =
    campaign.rehearsal &&
    round.game
      .problems(round.config, campaign.plan.document.language)
      .find(({ warning }) => !warning);
  if (fault) throw new Failure("illegal-move", fault.message);

  const attempt = await database().transaction((tx) => begin(tx, visitor, round, input));
  if (typeof attempt === "string") return getAttempt(visitor, attempt);
  rememberAttempt(attempt);
  return present(await sit(campaign, attempt), now);
}
