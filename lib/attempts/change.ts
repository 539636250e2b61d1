import { freshCampaign, type LiveCampaign } from "@/lib/campaigns/live";
import type { Award } from "@/lib/prizes/awards";
import { isOutcomeGone } from "@/lib/prizes/grant";
import { Failure, found } from "@/lib/runtime/failure";
import { settle } from "./settle";
import { type Sitting, sitAt } from "./sitting";
import { type Attempt, readAttempt, recallAttempt, rememberAttempt, storeMove } from "./store";

const MOST_TRIES = 12;

/** The attempt's next version, a refusal, or nothing to change. */
export type Decision = Attempt | Failure | undefined;

export interface Changed extends Sitting {
  /** Present when this very change settled the attempt. */
  awards?: Award[];
}

interface Actor {
  campaign: LiveCampaign;
  now: number;
  /** Absent when the server itself acts. */
  playerId?: number;
}

const needsSettling = (next: Attempt): boolean => next.status !== "playing" || next.result !== null;

async function store(sitting: Sitting, next: Attempt): Promise<Changed | undefined> {
  if (!needsSettling(next))
    return (await storeMove(next)) ? { ...sitting, attempt: next } : undefined;
  const awards = await settle({ sitting, next }).catch((error: unknown) => {
    if (!isOutcomeGone(error)) throw error;
  });
  return awards ? { ...sitting, attempt: next, awards } : undefined;
}

/**
 * Decides on the attempt and stores the decision, starting again whenever another write came first.
 * Only a write can prove a cached attempt current, so any other decision is made on the row itself.
 */
export async function changeAttempt(
  actor: Actor,
  id: string,
  decide: (sitting: Sitting) => Decision | Promise<Decision>,
): Promise<Changed> {
  let { campaign } = actor;
  let cached = recallAttempt(id);
  for (let tries = 0; tries < MOST_TRIES; tries++, cached = undefined) {
    const attempt = cached ?? (await readAttempt(id));
    const isTheirs =
      attempt?.campaignId === campaign.id &&
      attempt.playerId === (actor.playerId ?? attempt.playerId);
    const sitting = await sitAt(
      campaign,
      found(isTheirs ? attempt : undefined, "attempt"),
      actor.now,
    );
    const decision = await decide(sitting);

    if (decision === undefined || decision instanceof Error) {
      if (cached) continue;
      if (decision) throw decision;
      return sitting;
    }
    const changed = await store(sitting, decision);
    if (changed) {
      rememberAttempt(decision);
      return changed;
    }
    if (needsSettling(decision)) campaign = await freshCampaign(campaign.slug);
  }
  throw new Failure("unavailable", "The attempt is changing too fast. Send the request again.", {
    retryAfter: 1,
  });
}
