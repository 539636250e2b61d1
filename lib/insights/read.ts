import { eq, gte, inArray, lt, lte, ne, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { orderBy, range, sum, sumBy } from "es-toolkit";
import { owned } from "@/db/client";
import { tallies, visits } from "@/db/schema/insights";
import { type Scope, spanOf } from "@/lib/activity/filter";
import { type LiveCampaign, ownLiveCampaign } from "@/lib/campaigns/live";
import { listPromotions } from "@/lib/prizes/promotions";
import { database } from "@/lib/runtime/runtime";
import { may, type Staff } from "@/lib/workspaces/staff";
import { type Measure, QUESTION_MEASURES, STAGES } from "./count";
import { type Counts, daysOf, histogram, questionFigures } from "./figures";
import { catchUp, LOOK_AGAIN_MS } from "./recount";
import type { Insights } from "./shape";
import { storeVisits } from "./visits";

const CATCH_UP_MS = 500;
const MOST_LISTED = 20;

type Sums = (measure: Measure) => Counts;

/** Tallies added up by one column. */
async function sumsBy(
  column: PgColumn,
  campaign: LiveCampaign,
  measures: readonly Measure[],
  { from, to, round, segment }: Scope,
): Promise<Sums> {
  const rows = await database()
    .select({
      measure: tallies.measure,
      name: sql<string>`${column}::text`,
      count: sql<number>`sum(${tallies.count})::float8`,
    })
    .from(tallies)
    .where(
      owned(
        campaign,
        tallies,
        eq(tallies.campaignId, campaign.id),
        inArray(tallies.measure, measures),
        ne(tallies.count, 0),
        from ? gte(tallies.day, from) : undefined,
        to ? lte(tallies.day, to) : undefined,
        round ? eq(tallies.round, round) : undefined,
        segment ? eq(tallies.segment, segment) : undefined,
      ),
    )
    .groupBy(tallies.measure, column);
  const sums = new Map(measures.map((measure): [string, Counts] => [measure, new Map()]));
  for (const { measure, name, count } of rows) sums.get(measure)!.set(name, count);
  return (measure) => sums.get(measure)!;
}

/** A visit has no round or segment, so under those filters it is not known. */
async function visitsBySource(campaign: LiveCampaign, scope: Scope): Promise<Counts | undefined> {
  if (scope.round || scope.segment) return undefined;
  const { since, until } = spanOf(scope, campaign.plan.document.timezone);
  const within: (SQL | undefined)[] = [
    since ? gte(visits.at, since) : undefined,
    until ? lt(visits.at, until) : undefined,
  ];
  const rows = await database()
    .select({ source: visits.source, count: sql<number>`sum(${visits.count})::float8` })
    .from(visits)
    .where(owned(campaign, visits, eq(visits.campaignId, campaign.id), ...within))
    .groupBy(visits.source);
  return new Map(rows.map(({ source, count }) => [source, count]));
}

function reached(
  sums: Sums,
  opened: Counts | undefined,
  pick: (counts: Counts) => number,
): Insights["funnel"] {
  const [started, finished, won, accepted] = STAGES.map((stage) => pick(sums(stage))) as [
    number,
    number,
    number,
    number,
  ];
  return { opened: opened && pick(opened), started, finished, won, accepted };
}

function breakdown(sums: Sums, opened?: Counts): Insights["sources"] {
  const names = new Set(
    [opened ?? new Map(), ...STAGES.map(sums)].flatMap((counts) => [...counts.keys()]),
  );
  const rows = [...names].map((name) => ({
    name,
    ...reached(sums, opened, (counts) => counts.get(name) ?? 0),
  }));
  return orderBy(rows, ["started", "opened", "name"], ["desc", "desc", "asc"]).slice(
    0,
    MOST_LISTED,
  );
}

/** Those of the chosen round or, with none chosen, of the latest that has questions and has opened. */
async function questionsIn(
  staff: Staff,
  campaign: LiveCampaign,
  scope: Scope,
  now: number,
): Promise<Pick<Insights, "questions" | "questionsOf">> {
  const round = campaign.plan.rounds.findLast(
    ({ id, game, opensAt, disabled }) =>
      game.answers && (scope.round ? id === scope.round : !disabled && opensAt <= now),
  );
  if (!round) return { questions: [] };
  const sums = await sumsBy(tallies.key, campaign, QUESTION_MEASURES, {
    ...scope,
    round: round.id,
  });
  const questions = round.game
    .answers!.questions(round.config)
    .map((question) =>
      questionFigures(question, (measure, key) => sums(measure).get(key) ?? 0, may(staff, "edit")),
    )
    // Strong players being surprised by a match says nothing of its result.
    .map((question) => (round.traits.gradedLater ? { ...question, suspect: false } : question));
  return { questionsOf: round.id, questions: questions.filter(({ seen }) => seen > 0) };
}

/** Worked back from today's stock, so what is left on a day leaves out later restocking and other campaigns. */
async function stockIn(
  staff: Staff,
  campaign: LiveCampaign,
  { from, to }: Scope,
): Promise<Insights["stock"]> {
  const given = await database()
    .select({
      promotion: tallies.key,
      day: tallies.day,
      count: sql<number>`sum(${tallies.count})::float8`,
    })
    .from(tallies)
    .where(
      owned(
        campaign,
        tallies,
        eq(tallies.campaignId, campaign.id),
        eq(tallies.measure, "award"),
        ne(tallies.count, 0),
      ),
    )
    .groupBy(tallies.key, tallies.day);
  return (await listPromotions(staff)).flatMap(({ key, name, left }) => {
    const own = given.filter(({ promotion }) => promotion === key);
    const byDay = new Map(own.map(({ day, count }) => [day, count]));
    const days = daysOf(byDay)
      .filter((day) => day >= (from ?? day) && day <= (to ?? day))
      .map((day) => ({
        day,
        given: byDay.get(day) ?? 0,
        left:
          left === undefined
            ? undefined
            : left + sumBy(own, (later) => (later.day > day ? later.count : 0)),
      }));
    return days.length > 0 ? { name, days } : [];
  });
}

export async function getInsights(
  staff: Staff,
  slug: string,
  scope: Scope,
  now: number,
): Promise<Insights> {
  const campaign = await ownLiveCampaign(staff, "read", slug);
  await storeVisits();
  const complete = await catchUp(
    { campaignIds: [campaign.id], dueBy: now + LOOK_AGAIN_MS, budgetMs: CATCH_UP_MS },
    now,
  );
  const [byKey, byDay, bySegment, opened, questions, stock] = await Promise.all([
    sumsBy(tallies.key, campaign, [...STAGES, "play", "score"], scope),
    sumsBy(tallies.day, campaign, ["play"], scope),
    sumsBy(tallies.segment, campaign, STAGES, scope),
    visitsBySource(campaign, scope),
    questionsIn(staff, campaign, scope, now),
    stockIn(staff, campaign, scope),
  ]);
  const total = (counts: Counts): number => sum([...counts.values()]);
  return {
    complete,
    plays: total(byDay("play")),
    funnel: reached(byKey, opened, total),
    days: daysOf(byDay("play")).map((day) => ({ day, plays: byDay("play").get(day) ?? 0 })),
    hours: range(24).map((hour) => byKey("play").get(String(hour)) ?? 0),
    scores: histogram(byKey("score")),
    ...questions,
    sources: breakdown(byKey, opened),
    segments: breakdown(bySegment),
    stock,
  };
}
