import { and, eq, exists, gte, ilike, inArray, lt, ne, or, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { containing, owned } from "@/db/client";
import { attempts } from "@/db/schema/attempts";
import { entrants, players } from "@/db/schema/players";
import { awards } from "@/db/schema/prizes";
import type { CampaignHead } from "@/lib/campaigns/find";
import { findLiveCampaign } from "@/lib/campaigns/live";
import { endOf, startOf } from "@/lib/campaigns/time";
import { HELD } from "@/lib/prizes/awards";
import { database } from "@/lib/runtime/runtime";

const text = z.string().trim().max(200).optional();
const day = z.iso
  .date("Use a date such as 2027-12-01.")
  .regex(/^[2-8]/, "Use a year from 2000 on.")
  .optional();

/** The part of a campaign that a table, a chart or an export is about. */
export const scope = z.object({
  from: day.describe("The first day, in the campaign's time zone."),
  to: day.describe("The last day."),
  round: text,
  segment: text,
});

export const activityFilter = scope.extend({
  status: z.enum(["playing", "finished"]).optional(),
  prize: text.describe("A prize's ID, or `*` for any."),
  search: text.describe("A whole customer ID, or part of an ID, name or address."),
  sort: z.enum(["newest", "oldest", "score"]).default("newest"),
});

export type Scope = z.output<typeof scope>;
export type ActivityFilter = z.output<typeof activityFilter>;

export const spanOf = ({ from, to }: Scope, zone: string): { since?: number; until?: number } => ({
  since: from ? startOf(from, zone) : undefined,
  until: to ? endOf(to, zone) : undefined,
});

/** A whole customer ID is found through an index. Anything else has to be looked for. */
async function searchFor(campaign: CampaignHead, search: string): Promise<SQL | undefined> {
  const exact = await database()
    .select({ id: entrants.id })
    .from(players)
    .innerJoin(
      entrants,
      and(eq(entrants.playerId, players.id), eq(entrants.campaignId, campaign.id)),
    )
    .where(owned(campaign, players, eq(players.customerId, search)));
  if (exact.length > 0)
    return inArray(
      attempts.entrantId,
      exact.map(({ id }) => id),
    );
  const contact = sql`concat_ws(' ', ${entrants.details} ->> 'name', ${entrants.details} ->> 'email', ${entrants.details} ->> 'phone')`;
  return or(
    ...[players.customerId, players.name, contact].map((column) =>
      ilike(column, containing(search)),
    ),
  );
}

const wonPrize = (prize: string): SQL =>
  exists(
    database()
      .select()
      .from(awards)
      .where(
        and(
          eq(awards.entrantId, attempts.entrantId),
          eq(awards.attemptId, attempts.id),
          inArray(awards.status, HELD),
          prize === "*" ? undefined : eq(awards.prize, prize),
        ),
      ),
  );

/** A condition on attempts, for a query that also joins their entrants and players. */
export async function attemptsMatching(
  campaign: CampaignHead,
  filter: Omit<ActivityFilter, "sort">,
): Promise<SQL> {
  const { status, round, segment, prize, search } = filter;
  const zone = (await findLiveCampaign(campaign.slug))?.plan.document.timezone ?? "UTC";
  const { since, until } = spanOf(filter, zone);
  return owned(
    campaign,
    attempts,
    eq(attempts.campaignId, campaign.id),
    eq(attempts.practice, false),
    status ? eq(attempts.status, status) : ne(attempts.status, "void"),
    since ? gte(attempts.createdAt, since) : undefined,
    until ? lt(attempts.createdAt, until) : undefined,
    round ? eq(attempts.round, round) : undefined,
    segment ? eq(attempts.segment, segment) : undefined,
    prize ? wonPrize(prize) : undefined,
    search ? await searchFor(campaign, search) : undefined,
  );
}
