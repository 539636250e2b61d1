import { and, eq, inArray, isNull, sql } from "drizzle-orm";
import { type Db, owned, sqlOf } from "@/db/client";
import { campaigns, corrections, revisions } from "@/db/schema/campaigns";
import { segments } from "@/db/schema/players";
import { promotions } from "@/db/schema/prizes";
import { feeds } from "@/db/schema/results";
import { webhooks } from "@/db/schema/webhooks";
import { lobbies } from "@/db/schema/workspaces";
import type { Problem, Traits } from "@/lib/engine/game";
import { canMail } from "@/lib/runtime/mail";
import { database } from "@/lib/runtime/runtime";
import type { Staff } from "@/lib/workspaces/staff";
import { campaignDocument } from "../document/campaign";
import { type Draft, getDraft } from "../drafts";
import { planOf } from "../plan";
import { changeProblems } from "./changes";
import { launchProblems, type Surroundings } from "./problems";

/** Who plays each of the published campaigns that promotions give turns on. */
export async function turnTargets(
  db: Db,
  staff: Staff,
  offered: { turnCampaign: string | null }[],
): Promise<Map<string, string>> {
  const slugs = offered.flatMap(({ turnCampaign }) => turnCampaign ?? []);
  const rows = await db
    .select({ slug: campaigns.slug, players: sql<string>`${revisions.document} ->> 'players'` })
    .from(campaigns)
    .innerJoin(revisions, eq(revisions.id, campaigns.revisionId))
    .where(owned(staff, campaigns, isNull(campaigns.rehearsalOf), inArray(campaigns.slug, slugs)));
  return new Map(rows.map(({ slug, players }) => [slug, players]));
}

async function playedRounds(db: Db, campaignId: string, rounds: string[]): Promise<Set<string>> {
  const rows = await sqlOf(db)`
    select wanted as round from unnest(${rounds}::text[]) as wanted
    where exists (select from standings where campaign_id = ${campaignId} and round = wanted)`;
  return new Set(rows.map(({ round }) => round));
}

export async function loadSurroundings(
  db: Db,
  staff: Staff,
  { id, slug, document }: Draft,
  now: number,
): Promise<Surroundings> {
  const keysOf = async (
    table: typeof lobbies | typeof segments | typeof feeds,
  ): Promise<Set<string>> =>
    new Set(
      (await db.select({ key: table.key }).from(table).where(owned(staff, table))).map(
        ({ key }) => key,
      ),
    );
  // The lock keeps a promotion from changing between this check and the publishing.
  const offered = await db
    .select()
    .from(promotions)
    .where(
      owned(
        staff,
        promotions,
        inArray(
          promotions.key,
          document.prizes.map(({ promotion }) => promotion),
        ),
      ),
    )
    .orderBy(promotions.id)
    .for("key share");
  const [revision] = await db
    .select({ document: revisions.document })
    .from(campaigns)
    .innerJoin(revisions, eq(revisions.id, campaigns.revisionId))
    .where(eq(campaigns.id, id));
  const published = revision && planOf(campaignDocument.parse(revision.document));
  const hearsAccept = and(
    eq(webhooks.enabled, true),
    sql`'award.accepted' = any(${webhooks.events})`,
  );
  return {
    now,
    lobbies: await keysOf(lobbies),
    segments: await keysOf(segments),
    feeds: await keysOf(feeds),
    promotions: new Map(offered.map((promotion) => [promotion.key, promotion])),
    turnTargets: (await turnTargets(db, staff, offered)).set(slug, document.players),
    canMail: canMail(),
    deliversAwards: (await db.$count(webhooks, owned(staff, webhooks, hearsAccept))) > 0,
    published,
    playedRounds: await playedRounds(db, id, published?.rounds.map((round) => round.id) ?? []),
    corrections: await db.select().from(corrections).where(eq(corrections.campaignId, id)),
  };
}

export interface Review {
  problems: Problem[];
  /** The warnings that are about what publishing would do to play under way. */
  consequences: string[];
  /** By round. */
  traits: Record<string, Traits>;
}

/** The launch check of the saved draft, and what its games declare. */
export async function reviewDraft(staff: Staff, slug: string, now: number): Promise<Review> {
  const draft = await getDraft(staff, slug);
  const surroundings = await loadSurroundings(database(), staff, draft, now);
  const plan = planOf(draft.document);
  return {
    problems: launchProblems(draft.document, surroundings),
    consequences: changeProblems(plan, surroundings).flatMap(({ warning, message }) =>
      warning ? message : [],
    ),
    traits: Object.fromEntries(plan.rounds.map(({ id, traits }) => [id, traits])),
  };
}
