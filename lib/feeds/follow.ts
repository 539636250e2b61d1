import { and, arrayContains, eq, isNull } from "drizzle-orm";
import { owned } from "@/db/client";
import { campaigns, revisions } from "@/db/schema/campaigns";
import { type CampaignDocument, campaignDocument } from "@/lib/campaigns/document/campaign";
import { amendDraft, getDraft } from "@/lib/campaigns/drafts";
import { finalisedAt, forgetCampaign, freshCampaign } from "@/lib/campaigns/live";
import { storeRevision } from "@/lib/campaigns/publish";
import type { Fixture } from "@/lib/engine/fixture";
import { gameOf } from "@/lib/games/registry";
import { applyCorrections } from "@/lib/results/correct";
import { database } from "@/lib/runtime/runtime";
import type { Staff } from "@/lib/workspaces/staff";

export interface FeedState {
  workspaceId: string;
  key: string;
  name: string;
  fixtures: Fixture[];
}

/** Moves and flags matches in what is published and in the draft, without publishing the draft's other changes. */
async function reschedule(
  actor: Staff,
  slug: string,
  change: (document: CampaignDocument) => CampaignDocument,
): Promise<void> {
  await database().transaction(async (tx) => {
    const draft = await getDraft(actor, slug, tx);
    const [newest] = await tx
      .select({ document: revisions.document })
      .from(campaigns)
      .innerJoin(revisions, eq(revisions.id, campaigns.revisionId))
      .where(eq(campaigns.id, draft.id));
    const published = campaignDocument.parse(newest!.document);
    const changed = change(published);
    const { publishedVersion } = await amendDraft(tx, actor, draft, change(draft.document));
    if (JSON.stringify(changed) !== JSON.stringify(published))
      await storeRevision(tx, actor, draft.id, changed, publishedVersion!);
  });
  forgetCampaign(slug);
}

/** Brings every running campaign that uses the feed into line with it. Doing so again changes nothing. */
export async function followFeed(feed: FeedState, now: number): Promise<void> {
  const actor: Staff = {
    workspaceId: feed.workspaceId,
    role: "editor",
    name: `The feed "${feed.name}"`,
  };
  const fixtures = new Map(feed.fixtures.map((fixture) => [fixture.id, fixture]));
  const using = await database()
    .select({ slug: campaigns.slug })
    .from(campaigns)
    .where(
      and(
        owned(feed, campaigns, arrayContains(campaigns.feeds, [feed.key])),
        isNull(campaigns.rehearsalOf),
        isNull(campaigns.archivedAt),
      ),
    );

  for (const { slug } of using) {
    await reschedule(actor, slug, (document) => ({
      ...document,
      rounds: document.rounds.map((round) => ({
        ...round,
        game:
          gameOf(round.game.kind).feeds?.reschedule(round.game, feed.key, fixtures, now) ??
          round.game,
      })),
    }));
    const campaign = await freshCampaign(slug);
    for (const { id: round, game, config } of campaign.plan.rounds) {
      const settled = finalisedAt(campaign, round)
        ? []
        : (game.feeds?.settle(config, feed.key, fixtures, now) ?? []);
      await applyCorrections(
        actor,
        campaign,
        round,
        settled.map(({ question, correct }) => ({ question, correction: { correct } })),
        "feed",
        now,
      );
    }
  }
}
