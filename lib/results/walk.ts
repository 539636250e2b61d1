import { and, eq, gt, ne, sql } from "drizzle-orm";
import type { Db } from "@/db/client";
import { attempts } from "@/db/schema/attempts";
import { entrants } from "@/db/schema/players";
import { type Sitting, sitOn } from "@/lib/attempts/sitting";
import { type LiveCampaign, revisionPlan } from "@/lib/campaigns/live";
import type { Plan } from "@/lib/campaigns/plan";
import { database } from "@/lib/runtime/runtime";

/** Small enough that play, which shares the database and the entrants' locks, is not kept waiting. */
const PAGE = 500;

/** The campaign's entrants, a page at a time, in the order that they started. */
export async function* entrantPages({ id }: { id: string }): AsyncIterable<number[]> {
  for (let after = 0; ;) {
    const page = await database()
      .select({ id: entrants.id })
      .from(entrants)
      .where(and(eq(entrants.campaignId, id), gt(entrants.id, after)))
      .orderBy(entrants.id)
      .limit(PAGE);
    if (page.length === 0) return;
    yield page.map((entrant) => entrant.id);
    after = page.at(-1)!.id;
  }
}

const ofEntrants = (ids: number[], round: string): ReturnType<typeof and> =>
  and(
    sql`${attempts.entrantId} = any(${sql.param(ids)}::int8[])`,
    eq(attempts.round, round),
    ne(attempts.status, "void"),
  );

/** The revisions that these entrants played the round on. They are loaded ahead, since a transaction cannot. */
export async function plansFor(
  campaign: LiveCampaign,
  ids: number[],
  round: string,
): Promise<Map<string, Plan>> {
  const used = await database()
    .selectDistinct({ id: attempts.revisionId })
    .from(attempts)
    .where(ofEntrants(ids, round));
  const revisionIds = new Set([campaign.revisionId, ...used.map(({ id }) => id)]);
  return new Map(
    await Promise.all(
      [...revisionIds].map(async (id) => [id, await revisionPlan(campaign, id)] as const),
    ),
  );
}

/** An attempt on a revision that is not among `plans` began a moment ago, and is graded by its own moves. */
export async function sittingsOf(
  db: Db,
  campaign: LiveCampaign,
  plans: Map<string, Plan>,
  ids: number[],
  round: string,
): Promise<Sitting[]> {
  const rows = await db
    .select()
    .from(attempts)
    .where(ofEntrants(ids, round))
    .orderBy(attempts.number);
  return rows.flatMap((attempt) =>
    plans.has(attempt.revisionId) ? sitOn(campaign, plans.get(attempt.revisionId)!, attempt) : [],
  );
}
