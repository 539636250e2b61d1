import { and, eq, inArray, ne } from "drizzle-orm";
import { type Db, sqlOf } from "@/db/client";
import { attempts } from "@/db/schema/attempts";
import { entrants } from "@/db/schema/players";
import { awards } from "@/db/schema/prizes";
import { refusal } from "@/lib/access/refusal";
import { type Barrier, barrierTo } from "@/lib/access/rules";
import { newcomerSituation } from "@/lib/access/situation";
import type { LiveCampaign } from "@/lib/campaigns/live";
import { restand } from "@/lib/leaderboards/standings";
import { lockEntrants } from "@/lib/players/entrants";
import { addressHash, identityIn, savePlayer } from "@/lib/players/identity";
import { newGuestId } from "@/lib/players/join";
import { issuePass } from "@/lib/players/pass";
import { type Award, isHeld } from "@/lib/prizes/awards";
import { Shelf } from "@/lib/prizes/stock";
import { database } from "@/lib/runtime/runtime";

const LIMITS = ["already-played", "locked-out", "cooling-down"];

const withAddress = (campaign: LiveCampaign, address: string): ReturnType<typeof and> =>
  and(eq(entrants.campaignId, campaign.id), eq(entrants.address, address));

/** The limit that this address has reached through the attempts of other guests. */
async function limitOn(
  db: Db,
  campaign: LiveCampaign,
  roundId: string,
  address: string,
  now: number,
  exceptEntrant = 0,
): Promise<Barrier | undefined> {
  const round = campaign.plan.roundsById.get(roundId);
  const rows = await db
    .select({
      id: attempts.id,
      round: attempts.round,
      practice: attempts.practice,
      submittedAt: attempts.submittedAt,
      result: attempts.result,
    })
    .from(entrants)
    .innerJoin(attempts, eq(attempts.entrantId, entrants.id))
    .where(
      and(
        withAddress(campaign, address),
        ne(entrants.id, exceptEntrant),
        eq(attempts.status, "finished"),
      ),
    )
    .orderBy(attempts.number);
  const earlier = rows.map(({ result, ...row }) => ({
    ...row,
    status: "finished" as const,
    passed: Boolean(result?.passed),
  }));
  const barrier =
    round &&
    barrierTo({
      campaign,
      round,
      now,
      player: { ...(await newcomerSituation(db, campaign)), attempts: earlier },
    });
  return barrier && LIMITS.includes(barrier.code) ? barrier : undefined;
}

/** Every guest is a new player, so typing someone's address shows nothing of theirs. Limits still count by it. */
export async function admitGuest(
  campaign: LiveCampaign,
  round: string,
  { name, email }: { name?: string; email?: string },
  now: number,
): Promise<string> {
  const barrier = email && (await limitOn(database(), campaign, round, addressHash(email), now));
  if (barrier) throw refusal(campaign, barrier);
  return issuePass(
    campaign,
    await savePlayer(database(), identityIn(campaign, newGuestId()), { name }),
    now,
  );
}

async function takeBack(tx: Db, list: Award[]): Promise<void> {
  const shelf = await Shelf.open(tx, [], {
    alsoIds: list.flatMap(({ promotionId }) => promotionId ?? []),
    lock: true,
  });
  for (const award of list) await shelf.takeBack(award, "revoked");
}

/** Makes an attempt count for nothing: off the board, out of the limits, and its open awards back in stock. */
export async function strikeOut(
  tx: Db,
  { id, entrantId }: { id: string; entrantId: number },
): Promise<void> {
  await lockEntrants(tx, [entrantId]);
  await sqlOf(
    tx,
  )`update attempts set status = 'void', seq = seq + 1, result = null, ranked_score = null, withheld = false, due_at = null where id = ${id}`;
  await restand(tx, [entrantId]);
  await takeBack(
    tx,
    await tx
      .select()
      .from(awards)
      .where(and(eq(awards.entrantId, entrantId), eq(awards.attemptId, id))),
  );
}

/**
 * Once a finished attempt has an address, holds it to what that address has already played and won.
 * Returns the limit if it had been reached, and then the attempt does not count.
 */
export function holdToAddress(
  campaign: LiveCampaign,
  attemptId: string,
): Promise<Barrier | undefined> {
  return database().transaction(async (tx) => {
    const [own] = await tx
      .select({ attempt: attempts, address: entrants.address })
      .from(attempts)
      .innerJoin(entrants, eq(entrants.id, attempts.entrantId))
      .where(eq(attempts.id, attemptId));
    if (!own?.address) return undefined;
    const { attempt, address } = own;
    // Two tablets may be given one address at the same moment.
    await sqlOf(tx)`select pg_advisory_xact_lock(hashtext(${campaign.id + address}))`;
    const barrier = await limitOn(
      tx,
      campaign,
      attempt.round,
      address,
      attempt.createdAt,
      attempt.entrantId,
    );
    if (barrier) return strikeOut(tx, attempt).then(() => barrier);

    await lockEntrants(tx, [attempt.entrantId]);
    const held = (
      await tx
        .select()
        .from(awards)
        .where(
          inArray(
            awards.entrantId,
            tx.select({ id: entrants.id }).from(entrants).where(withAddress(campaign, address)),
          ),
        )
    ).filter(isHeld);
    const isRepeat = ({ prize, measure, round }: Award): boolean => {
      const others = held.filter(({ entrantId }) => entrantId !== attempt.entrantId);
      const most = campaign.plan.prizes.find(({ id }) => id === prize)?.maxPerPlayer ?? Infinity;
      return (
        others.some(
          (other) =>
            other.round === round &&
            (other.prize === prize || (measure && other.measure === measure)),
        ) || others.filter((other) => other.prize === prize).length >= most
      );
    };
    await takeBack(
      tx,
      held.filter((award) => award.attemptId === attemptId && isRepeat(award)),
    );
    return undefined;
  });
}

/** A guest who walks away from the form has no ticket, so what they won goes back into stock. */
export function releaseUnclaimed(campaign: LiveCampaign, playerId: number): Promise<void> {
  return database().transaction(async (tx) => {
    const [entrant] = await tx
      .select()
      .from(entrants)
      .where(and(eq(entrants.playerId, playerId), eq(entrants.campaignId, campaign.id)))
      .for("no key update");
    if (entrant && campaign.plan.document.details && !entrant.details)
      await takeBack(tx, await tx.select().from(awards).where(eq(awards.entrantId, entrant.id)));
  });
}
