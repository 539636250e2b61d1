import { inArray, sql } from "drizzle-orm";
import { owned } from "@/db/client";
import { tallies } from "@/db/schema/insights";
import { database } from "@/lib/runtime/runtime";
import { catchUp } from "./recount";

const CATCH_UP_MS = 200;

/** Plays and winners, by campaign. One that has neither is left out. */
export async function totalsOf(
  owner: { workspaceId: string },
  campaignIds: string[],
  now: number,
): Promise<Map<string, { plays: number; winners: number }>> {
  await catchUp({ campaignIds, dueBy: now, budgetMs: CATCH_UP_MS }, now);
  const { campaignId, measure, count } = tallies;
  const rows = await database()
    .select({
      campaignId,
      plays: sql<number>`coalesce(sum(${count}) filter (where ${measure} = 'play'), 0)::float8`,
      winners: sql<number>`coalesce(sum(${count}) filter (where ${measure} = 'won'), 0)::float8`,
    })
    .from(tallies)
    .where(
      owned(owner, tallies, inArray(campaignId, campaignIds), inArray(measure, ["play", "won"])),
    )
    .groupBy(campaignId);
  return new Map(rows.map(({ campaignId, ...totals }) => [campaignId, totals]));
}
