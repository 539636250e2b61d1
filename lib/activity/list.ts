import { and, asc, desc, eq, inArray, type SQL, sql } from "drizzle-orm";
import { groupBy } from "es-toolkit";
import { z } from "zod";
import { attempts } from "@/db/schema/attempts";
import { entrants, players } from "@/db/schema/players";
import { awards } from "@/db/schema/prizes";
import { type CampaignHead, findCampaign } from "@/lib/campaigns/find";
import { toIso } from "@/lib/campaigns/time";
import { displayName } from "@/lib/players/names";
import { HELD } from "@/lib/prizes/awards";
import { database } from "@/lib/runtime/runtime";
import type { Staff } from "@/lib/workspaces/staff";
import { type ActivityFilter, activityFilter, attemptsMatching } from "./filter";

export const activityQuery = activityFilter.extend({
  limit: z.coerce.number().int().min(1).max(1000).default(50),
  cursor: z
    .string()
    .regex(/^-?\d{1,15}_\d{1,15}$/, "Use the `next` of the page before.")
    .optional(),
});

export type ActivityQuery = z.output<typeof activityQuery>;

const time = z.iso.datetime();

const activityRow = z.object({
  attempt: z.string(),
  player: z.string().describe("The customer ID."),
  playerId: z.int(),
  name: z.string(),
  round: z.string(),
  status: z.string(),
  segment: z.string().optional(),
  source: z.string().optional(),
  ...z
    .object({
      score: z.int(),
      correct: z.int(),
      total: z.int(),
      timeMs: z.int(),
      tries: z.int(),
      passed: z.boolean(),
      solved: z.boolean(),
      outcome: z.string(),
    })
    .partial().shape,
  prizes: z.array(z.string()),
  details: z
    .object({
      name: z.string(),
      email: z.string(),
      phone: z.string(),
      fields: z.record(z.string(), z.string()),
      consents: z.array(z.object({ id: z.string(), text: z.string(), at: time })),
    })
    .partial()
    .optional(),
  createdAt: time,
  submittedAt: time.optional(),
  acceptedAt: time.optional(),
});

export const activityPage = z.object({ rows: z.array(activityRow), next: z.string().optional() });

export type ActivityRow = z.output<typeof activityRow>;
export type ActivityPage = z.output<typeof activityPage>;

const score = sql<number>`coalesce((${attempts.result} ->> 'score')::int, -1)`;

const SORTS: Record<
  ActivityFilter["sort"],
  { order: SQL[]; after(score: number, number: number): SQL }
> = {
  newest: {
    order: [desc(attempts.number)],
    after: (_, number) => sql`${attempts.number} < ${number}`,
  },
  oldest: {
    order: [asc(attempts.number)],
    after: (_, number) => sql`${attempts.number} > ${number}`,
  },
  score: {
    order: [desc(score), desc(attempts.number)],
    after: (last, number) => sql`(${score}, ${attempts.number}) < (${last}::int8, ${number}::int8)`,
  },
};

export async function activityOf(
  campaign: CampaignHead,
  { limit, cursor, sort, ...filter }: ActivityQuery,
): Promise<ActivityPage> {
  const { id, number, entrantId, round, status, segment, result, createdAt, submittedAt } =
    attempts;
  const found = await database()
    .select({
      id,
      number,
      entrantId,
      round,
      status,
      segment,
      result,
      createdAt,
      submittedAt,
      details: entrants.details,
      source: entrants.source,
      player: {
        id: players.id,
        customerId: players.customerId,
        name: players.name,
        nameHidden: players.nameHidden,
      },
    })
    .from(attempts)
    .innerJoin(entrants, eq(entrants.id, entrantId))
    .innerJoin(players, eq(players.id, attempts.playerId))
    .where(
      and(
        await attemptsMatching(campaign, filter),
        cursor
          ? SORTS[sort].after(...(cursor.split("_").map(Number) as [number, number]))
          : undefined,
      ),
    )
    .orderBy(...SORTS[sort].order)
    .limit(limit + 1);

  const page = found.slice(0, limit);
  const won = await database()
    .select({ attemptId: awards.attemptId, prize: awards.prize, acceptedAt: awards.acceptedAt })
    .from(awards)
    .where(
      and(
        sql`${awards.entrantId} = any(${sql.param(page.map((row) => row.entrantId))}::int8[])`,
        inArray(awards.status, HELD),
      ),
    );
  const awardsByAttempt = groupBy(won, ({ attemptId }) => attemptId ?? "");
  const last = page.at(-1);
  return {
    rows: page.map((row) => ({
      attempt: row.id,
      player: row.player.customerId,
      playerId: row.player.id,
      name: displayName(row.player),
      round: row.round,
      status: row.status,
      segment: row.segment ?? undefined,
      source: row.source ?? undefined,
      ...row.result,
      prizes: awardsByAttempt[row.id]?.map(({ prize }) => prize) ?? [],
      details: row.details ?? undefined,
      createdAt: toIso(row.createdAt)!,
      submittedAt: toIso(row.submittedAt),
      acceptedAt: toIso(awardsByAttempt[row.id]?.find(({ acceptedAt }) => acceptedAt)?.acceptedAt),
    })),
    next: last && found.length > limit ? `${last.result?.score ?? -1}_${last.number}` : undefined,
  };
}

export const listActivity = async (
  staff: Staff,
  slug: string,
  query: ActivityQuery,
): Promise<ActivityPage> => activityOf(await findCampaign(staff, "read", slug), query);
