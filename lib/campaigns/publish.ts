import { and, eq, gt, isNull, or } from "drizzle-orm";
import type { Db } from "@/db/client";
import { attempts } from "@/db/schema/attempts";
import { campaigns, revisions } from "@/db/schema/campaigns";
import { recountAll } from "@/lib/insights/recount";
import { Failure, invalid } from "@/lib/runtime/failure";
import { parse } from "@/lib/runtime/parse";
import { enqueue } from "@/lib/runtime/queue";
import { database } from "@/lib/runtime/runtime";
import { record } from "@/lib/workspaces/audit-log";
import type { Staff } from "@/lib/workspaces/staff";
import { insertCampaign } from "./create";
import { type CampaignDocument, campaignDocument, withAttemptsFilled } from "./document/campaign";
import { type Draft, expectVersion, getDraft, writeDraft } from "./drafts";
import { ownCampaign } from "./find";
import { withKeptIds } from "./keep-ids";
import { launchProblems } from "./launch/problems";
import { loadSurroundings } from "./launch/surroundings";
import { forgetCampaign, raiseGradingVersion } from "./live";
import { feedsOf, type Plan, planOf, withCorrections } from "./plan";

export async function storeRevision(
  tx: Db,
  staff: Staff,
  campaignId: string,
  document: CampaignDocument,
  publishedVersion: number,
): Promise<void> {
  const [revision] = await tx
    .insert(revisions)
    .values({ workspaceId: staff.workspaceId, campaignId, document, publishedBy: staff.name })
    .returning({ id: revisions.id });
  await tx
    .update(campaigns)
    .set({ revisionId: revision!.id, publishedVersion, feeds: feedsOf(planOf(document)) })
    .where(eq(campaigns.id, campaignId));
}

/** Attempts that wait for a round's end must be looked at sooner when that end comes forward. */
async function bringDuesForward(
  tx: Db,
  campaignId: string,
  before: Plan,
  after: Plan,
  now: number,
): Promise<void> {
  for (const round of before.rounds) {
    const dueAt = after.roundsById.get(round.id)?.closesAt ?? now;
    if (dueAt >= round.closesAt) continue;
    const waiting = or(eq(attempts.status, "playing"), eq(attempts.withheld, true));
    await tx
      .update(attempts)
      .set({ dueAt })
      .where(
        and(
          eq(attempts.campaignId, campaignId),
          eq(attempts.round, round.id),
          waiting,
          or(isNull(attempts.dueAt), gt(attempts.dueAt, dueAt)),
        ),
      );
  }
}

async function publish(tx: Db, staff: Staff, draft: Draft, now: number): Promise<CampaignDocument> {
  const surroundings = await loadSurroundings(tx, staff, draft, now);
  const errors = launchProblems(draft.document, surroundings).filter(({ warning }) => !warning);
  if (errors.length > 0) throw invalid(errors);

  const document = withCorrections(withAttemptsFilled(draft.document), surroundings.corrections);
  await storeRevision(tx, staff, draft.id, document, draft.version);
  await record(tx, staff, "Published", draft.slug);
  const { published, playedRounds } = surroundings;
  if (!published) return document;
  if (published.document.timezone !== document.timezone) await recountAll(tx, draft.id);
  const plan = planOf(document);
  await bringDuesForward(tx, draft.id, published, plan, now);

  // Predictions are read on the newest revision, so their standings have to follow it.
  const rescored = plan.rounds.filter(
    ({ id, traits, config }) =>
      traits.gradedLater &&
      playedRounds.has(id) &&
      JSON.stringify(config) !== JSON.stringify(published.roundsById.get(id)?.config),
  );
  if (rescored.length > 0) await raiseGradingVersion(tx, draft.id);
  await enqueue(
    tx,
    "regrade",
    rescored.map(({ id }) => ({ data: { slug: draft.slug, round: id } })),
  );
  return document;
}

/** Publishes the version of the draft that staff are looking at. */
export async function publishDraft(
  staff: Staff,
  slug: string,
  version: number,
  now: number,
): Promise<void> {
  await database().transaction(async (tx) => {
    const draft = await getDraft(staff, slug, tx);
    expectVersion(draft, version);
    await publish(tx, staff, draft, now);
  });
  forgetCampaign(slug);
}

/** Creates or replaces a campaign, and publishes it. If the launch check refuses, nothing changes. `sent` is the document before its defaults were filled in. */
export async function putCampaign(
  staff: Staff,
  slug: string,
  document: CampaignDocument,
  now: number,
  sent: unknown = document,
): Promise<CampaignDocument> {
  const published = await database().transaction(async (tx) => {
    const created = await insertCampaign(tx, staff, slug, document);
    if ((await tx.$count(campaigns, ownCampaign(staff, slug))) === 0) {
      throw new Failure("slug-taken", `Another workspace has a campaign at "${slug}".`);
    }
    const draft = await getDraft(staff, slug, tx);
    if (created) return publish(tx, staff, draft, now);
    const replacement = parse(campaignDocument, withKeptIds(sent, draft.document));
    return publish(tx, staff, await writeDraft(tx, staff, draft, replacement), now);
  });
  forgetCampaign(slug);
  return published;
}
