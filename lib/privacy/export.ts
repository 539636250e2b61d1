import { eq, inArray } from "drizzle-orm";
import { owned } from "@/db/client";
import { attempts } from "@/db/schema/attempts";
import { campaigns } from "@/db/schema/campaigns";
import { entrants, players, pointEntries, segmentMembers, segments } from "@/db/schema/players";
import { answersOf } from "@/lib/attempts/answers";
import { sit } from "@/lib/attempts/sitting";
import { liveCampaign } from "@/lib/campaigns/live";
import { toIso } from "@/lib/campaigns/time";
import { attachment } from "@/lib/exports/download";
import { plainId } from "@/lib/players/identity";
import { awardsOfEntrant, showAward } from "@/lib/prizes/awards";
import { found } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import { record } from "@/lib/workspaces/audit-log";
import { allow, type Staff } from "@/lib/workspaces/staff";
import { playersOf, type Who } from "./person";

async function entryOf(
  slug: string,
  { id, details, source, disqualified }: typeof entrants.$inferSelect,
): Promise<object> {
  const campaign = await liveCampaign(slug);
  const played = await database()
    .select()
    .from(attempts)
    .where(eq(attempts.entrantId, id))
    .orderBy(attempts.number);
  const sittings = await Promise.all(played.map((attempt) => sit(campaign, attempt)));
  return {
    ...{ campaign: slug, details, source, disqualified },
    attempts: sittings.map((sitting) => {
      const { round, status, segment, result, withheld, createdAt, submittedAt } = sitting.attempt;
      // This goes to the player, so it keeps back what the game does.
      const isSecret = withheld || sitting.round.traits.passOrRetry;
      return {
        ...{ round, status, segment },
        result: isSecret ? { timeMs: result?.timeMs } : result,
        createdAt: toIso(createdAt),
        submittedAt: toIso(submittedAt),
        answers: answersOf(sitting, false),
      };
    }),
    awards: (await awardsOfEntrant(id)).map(showAward),
  };
}

async function recordOf(
  staff: Staff,
  { id, customerId, name, attributes, points, createdAt }: typeof players.$inferSelect,
): Promise<object> {
  const listedIn = await database()
    .select({ name: segments.name })
    .from(segments)
    .innerJoin(
      segmentMembers,
      owned(staff, segmentMembers, eq(segmentMembers.segment, segments.key)),
    )
    .where(owned(staff, segments, eq(segmentMembers.customerId, plainId(customerId))));
  const ledger = await database()
    .select({
      amount: pointEntries.amount,
      reason: pointEntries.reason,
      at: pointEntries.createdAt,
    })
    .from(pointEntries)
    .where(eq(pointEntries.playerId, id))
    .orderBy(pointEntries.id);
  const entered = await database()
    .select({ slug: campaigns.slug, entrant: entrants })
    .from(entrants)
    .innerJoin(campaigns, eq(campaigns.id, entrants.campaignId))
    .where(eq(entrants.playerId, id))
    .orderBy(entrants.id);
  return {
    ...{ customerId, nickname: name, attributes, firstSeenAt: createdAt, points, ledger },
    segments: listedIn.map(({ name }) => name),
    campaigns: await Promise.all(entered.map(({ slug, entrant }) => entryOf(slug, entrant))),
  };
}

/** All that the workspace holds about a person, as a JSON file to hand to them. */
export async function exportPerson(staff: Staff, who: Who): Promise<Response> {
  allow(staff, "edit");
  const ids = await playersOf(database(), staff, who);
  found(ids[0], "player");
  const rows = await database()
    .select()
    .from(players)
    .where(inArray(players.id, ids))
    .orderBy(players.id);
  const records = await Promise.all(rows.map((player) => recordOf(staff, player)));
  await record(database(), staff, "Exported the data of the player numbered", ids.join(", "));
  return attachment(
    JSON.stringify({ players: records }, null, 2),
    "personal-data.json",
    "application/json",
  );
}
