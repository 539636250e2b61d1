import { z } from "zod";
import { refusal } from "@/lib/access/refusal";
import { type Barrier, isExcluded } from "@/lib/access/rules";
import { loadSituation } from "@/lib/access/situation";
import { applyMove, EXPIRE } from "@/lib/engine/apply-move";
import { type Game, type GameMove, isRefusal } from "@/lib/engine/game";
import { perConfig } from "@/lib/engine/per-config";
import type { Visitor } from "@/lib/players/pass";
import { winnableOutcomes } from "@/lib/prizes/grant";
import { Failure } from "@/lib/runtime/failure";
import { parse } from "@/lib/runtime/parse";
import { database } from "@/lib/runtime/runtime";
import { throttle } from "@/lib/runtime/throttle";
import { changeAttempt, type Decision } from "./change";
import { present, type ShownAttempt } from "./present";
import { type Sitting, worldOf } from "./sitting";
import { advanced, afterRoundEnd } from "./steps";

export const MAX_MOVE_BYTES = 64_000;
const MOST_MOVES = 20_000;

export const moveInput = z.compile(
  z.strictObject({
    seq: z.int().min(0).describe("The `seq` that the client last saw."),
    move: z.looseObject({ type: z.string() }),
  }),
);

const moveOf = perConfig((game: Game) => z.compile(game.move));

export type MoveInput = { seq: number; move: GameMove };

const limitPace = throttle("20 moves a second, after a burst of 200", {
  burst: 200,
  perSecond: 20,
});

/** What staff do to close a game also stops the attempts under way. */
function closure({ campaign, attempt }: Sitting): Barrier | undefined {
  if (campaign.archived) return { code: "campaign-ended" };
  if (campaign.pauseMessage !== null) return { code: "paused" };
  return campaign.plan.roundsById.get(attempt.round)?.disabled
    ? { code: "round-disabled" }
    : undefined;
}

/** An attempt that stays open for days is held to exclusions with every pick. */
async function exclusion({ campaign, attempt }: Sitting): Promise<Barrier | undefined> {
  const player = await loadSituation(database(), campaign, attempt.playerId);
  return isExcluded(campaign.plan, player) ? { code: "not-eligible" } : undefined;
}

async function decide(sitting: Sitting, input: MoveInput, now: number): Promise<Decision> {
  const { attempt, round } = sitting;
  const ended = afterRoundEnd(sitting, now);
  if (ended || attempt.status === "void") return ended;

  const move =
    input.move.type === EXPIRE.type ? EXPIRE : parse(moveOf(round.game), input.move, "move");
  const moveText = JSON.stringify(move);
  // The latest move sent again, or one that a deadline overtook, gets the attempt as it is.
  if (input.seq === attempt.seq - 1 && (attempt.lastMove ?? moveText) === moveText)
    return undefined;
  if (input.seq !== attempt.seq)
    return new Failure("stale", `The attempt is at seq ${attempt.seq}. Read it again.`);
  if (attempt.status === "finished") return new Failure("finished", "The attempt is over.");
  if (attempt.seq >= MOST_MOVES)
    return new Failure("illegal-move", "An attempt takes at most 20,000 moves.");
  const barrier = closure(sitting) ?? (round.traits.gradedLater && (await exclusion(sitting)));
  if (barrier) return refusal(sitting.campaign, barrier);

  const world = worldOf(sitting, now);
  if (round.traits.drawsOnStock) world.stock = await winnableOutcomes(sitting, now);
  const state = applyMove(round.game, round.config, attempt.state, move, world);
  if (isRefusal(state))
    return new Failure(state.refused, state.message, { until: state.until, reason: state.reason });
  return advanced(sitting, state, now, moveText);
}

/** The visitor's time is that of the move's arrival, before any wait for the database. `brief` is for one who has the last view. */
export async function makeMove(
  visitor: Visitor,
  id: string,
  input: MoveInput,
  { brief = false } = {},
): Promise<ShownAttempt> {
  const { now, playerId } = visitor;
  limitPace(`${playerId} ${id.slice(0, 36)}`, now);
  const changed = await changeAttempt(visitor, id, (sitting) => decide(sitting, input, now));
  if (changed.attempt.status === "void") throw refusal(changed.campaign, { code: "round-expired" });
  return present(changed, now, brief);
}
