import { eq, sql } from "drizzle-orm";
import type { Db } from "@/db/client";
import { campaigns, corrections, finalisations, revisions } from "@/db/schema/campaigns";
import { cache, FRESH_MS } from "@/lib/runtime/cache";
import { found } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import { allow, type Ability, type Staff } from "@/lib/workspaces/staff";
import { campaignDocument, SLUG } from "./document/campaign";
import { type Plan, planOf, withCorrections } from "./plan";

/** In tables that are keyed by round, this stands for the campaign as a whole. */
export const WHOLE_CAMPAIGN = "";

/** A published campaign, as it was at most a second ago. */
export interface LiveCampaign {
  id: string;
  workspaceId: string;
  slug: string;
  revisionId: string;
  gradingVersion: number;
  plan: Plan;
  pauseMessage: string | null;
  archived: boolean;
  /** When each finalised round, or the whole campaign, was closed. */
  finalised: Map<string, number>;
  rehearsal?: { segment: string | null };
  /** A rehearsal runs at another date. Add this to the real time. */
  clockOffsetMs: number;
}

const plans = cache<Plan>("plans", { max: 200, ttl: 600_000, updateAgeOnGet: true });
const live = cache<LiveCampaign | undefined>("campaigns", { max: 2000, ttl: FRESH_MS });

/** A revision never changes, so it is parsed once for each set of corrections. */
export function revisionPlan(
  campaign: { id: string; gradingVersion: number },
  revisionId: string,
): Promise<Plan> {
  return plans.get(`${revisionId} ${campaign.gradingVersion}`, async () => {
    const [[revision], made] = await Promise.all([
      database()
        .select({ document: revisions.document })
        .from(revisions)
        .where(eq(revisions.id, revisionId)),
      database().select().from(corrections).where(eq(corrections.campaignId, campaign.id)),
    ]);
    return planOf(
      withCorrections(campaignDocument.parse(found(revision, "campaign").document), made),
    );
  });
}

async function load(wanted: string): Promise<LiveCampaign | undefined> {
  const {
    id,
    workspaceId,
    slug,
    revisionId,
    gradingVersion,
    pauseMessage,
    clockOffsetMs,
    archivedAt,
    rehearsalOf,
    rehearsalSegment,
  } = campaigns;
  const rows = await database()
    .select({
      campaign: { id, workspaceId, slug, gradingVersion, pauseMessage, clockOffsetMs },
      revisionId,
      archivedAt,
      rehearsalOf,
      rehearsalSegment,
      closed: finalisations,
    })
    .from(campaigns)
    .leftJoin(finalisations, eq(finalisations.campaignId, id))
    .where(eq(slug, wanted))
    .prepare("campaign")
    .execute();
  const [row] = rows;
  if (!row?.revisionId) return undefined;
  return {
    ...row.campaign,
    revisionId: row.revisionId,
    plan: await revisionPlan(row.campaign, row.revisionId),
    archived: row.archivedAt !== null,
    finalised: new Map(
      rows.flatMap(({ closed }) => (closed ? [[closed.round, closed.closedAt]] : [])),
    ),
    rehearsal: row.rehearsalOf ? { segment: row.rehearsalSegment } : undefined,
  };
}

export const findLiveCampaign = (slug: string): Promise<LiveCampaign | undefined> =>
  live.get(slug, async () => (SLUG.test(slug) ? load(slug) : undefined));

export const liveCampaign = async (slug: string): Promise<LiveCampaign> =>
  found(await findLiveCampaign(slug), "campaign");

export const forgetCampaign = live.forget;

export function freshCampaign(slug: string): Promise<LiveCampaign> {
  forgetCampaign(slug);
  return liveCampaign(slug);
}

export async function raiseGradingVersion(tx: Db, id: string): Promise<void> {
  await tx
    .update(campaigns)
    .set({ gradingVersion: sql`${campaigns.gradingVersion} + 1` })
    .where(eq(campaigns.id, id));
}

/** A published campaign of the staff's own workspace, read afresh. */
export async function ownLiveCampaign(
  staff: Staff,
  ability: Ability,
  slug: string,
): Promise<LiveCampaign> {
  allow(staff, ability);
  forgetCampaign(slug);
  const campaign = await findLiveCampaign(slug);
  return found(
    campaign?.workspaceId === staff.workspaceId ? campaign : undefined,
    "published campaign",
  );
}

/** When a round was finalised, by itself or with its campaign. */
export const finalisedAt = (
  { finalised }: Pick<LiveCampaign, "finalised">,
  round: string,
): number | undefined => finalised.get(round) ?? finalised.get(WHOLE_CAMPAIGN);
