import { z } from "zod";
import { toIso } from "@/lib/campaigns/time";
import { placeOf } from "@/lib/leaderboards/read";
import { awardsOfAttempt, type ShownAward, showAward, shownAward } from "@/lib/prizes/awards";
import { isLeftEmptyHanded } from "@/lib/prizes/grant";
import type { Changed } from "./change";
import { crowdOf } from "./crowd";
import { worldOf } from "./sitting";
import { markSeen } from "./store";

const shownResult = z
  .object({
    score: z.int(),
    correct: z.int(),
    total: z.int(),
    timeMs: z.int(),
    passed: z.boolean(),
    outcome: z.string(),
    solved: z.boolean(),
    tries: z.int(),
    rank: z.int().describe("In the reply that finishes a ranked game."),
    soldOut: z.boolean().describe("A prize was reached, but none was left."),
    withheld: z.boolean().describe("A contest's result, until its round ends."),
  })
  .partial();

export const shownAttempt = z
  .object({
    id: z.string(),
    round: z.string(),
    kind: z.string(),
    seq: z.int(),
    status: z.enum(["playing", "finished", "void"]),
    practice: z.boolean().optional(),
    now: z.iso.datetime(),
    deadline: z.iso.datetime().optional(),
    refreshMs: z
      .int()
      .optional()
      .describe("For a view that changes by itself: how often to read it again."),
    view: z.looseObject({}).describe("What the player may see. Its shape depends on `kind`."),
    partial: z
      .boolean()
      .optional()
      .describe("`view` holds only what a move can change. Lay it over the last one."),
    result: shownResult.optional(),
    awards: z.array(shownAward),
  })
  .meta({ id: "Attempt" });

export type ShownResult = z.output<typeof shownResult>;
export type ShownAttempt = Omit<z.output<typeof shownAttempt>, "view"> & { view: object };

async function outcomeOf(changed: Changed): Promise<{ result: ShownResult; awards: ShownAward[] }> {
  const { attempt, round, campaign } = changed;
  if (attempt.unseen) await markSeen(attempt);
  if (attempt.withheld) return { result: { withheld: true }, awards: [] };
  const awards = changed.awards ?? (await awardsOfAttempt(attempt));
  const showsRank =
    changed.awards && attempt.rankedScore !== null && campaign.plan.showsLeaderboard;
  const { passed, timeMs, total } = attempt.result!;
  return {
    result: {
      // Over several retries, a count of right answers would give the key away.
      ...(round.traits.passOrRetry ? { passed, timeMs, total } : attempt.result),
      rank: showsRank ? (await placeOf(campaign, attempt.entrantId))?.rank : undefined,
      soldOut: (awards.length === 0 && (await isLeftEmptyHanded(changed))) || undefined,
    },
    awards: awards.map(showAward),
  };
}

/** The one place where an attempt becomes something that its player may see. */
export async function present(changed: Changed, now: number, brief = false): Promise<ShownAttempt> {
  const { attempt, round } = changed;
  const { game, config, traits } = round;
  const world = worldOf(changed, now);
  if (traits.gradedLater) world.crowd = await crowdOf(changed);
  const changes =
    brief && attempt.status === "playing"
      ? game.viewAfterMove?.(config, attempt.state, world)
      : undefined;
  return {
    id: attempt.id,
    round: attempt.round,
    kind: game.kind,
    seq: attempt.seq,
    status: attempt.status,
    practice: attempt.practice || undefined,
    now: new Date(now).toISOString(),
    deadline:
      attempt.status === "playing"
        ? toIso(game.clock?.deadline?.(config, attempt.state))
        : undefined,
    view: attempt.status === "void" ? {} : (changes ?? game.view(config, attempt.state, world)),
    partial: changes && true,
    refreshMs: traits.gradedLater && attempt.status === "playing" ? 30_000 : undefined,
    awards: [],
    ...(attempt.status === "finished" && (await outcomeOf(changed))),
  };
}
