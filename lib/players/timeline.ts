import { desc, eq, inArray } from "drizzle-orm";
import { owned } from "@/db/client";
import { attempts, type StoredResult } from "@/db/schema/attempts";
import { campaigns } from "@/db/schema/campaigns";
import { type Details, entrants, players } from "@/db/schema/players";
import { awards } from "@/db/schema/prizes";
import { deliveries } from "@/db/schema/webhooks";
import { type Barrier, barrierTo } from "@/lib/access/rules";
import { loadSituation } from "@/lib/access/situation";
import { answersOf, type WordedAnswer } from "@/lib/attempts/answers";
import { sit } from "@/lib/attempts/sitting";
import { findLiveCampaign, type LiveCampaign } from "@/lib/campaigns/live";
import { holds } from "@/lib/campaigns/time";
import type { Award } from "@/lib/prizes/awards";
import { explainPrizes } from "@/lib/prizes/explain";
import { Shelf } from "@/lib/prizes/stock";
import { found } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import { allow, may, type Staff } from "@/lib/workspaces/staff";
import { type PlayerSummary, summarise } from "./records";

export interface TimelineAttempt {
  id: string;
  round: string;
  status: string;
  result: StoredResult | null;
  createdAt: number;
  answers: WordedAnswer[];
  /** A sentence for each prize: why it was or was not won. */
  verdicts: string[];
}

export interface TimelineAward extends Pick<
  Award,
  "id" | "title" | "status" | "createdAt" | "acceptedAt" | "handedOverAt"
> {
  isItem: boolean;
  deliveries: { id: string; status: string; lastOutcome: string | null }[];
}

export interface TimelineCampaign {
  slug: string;
  name: string;
  timezone: string;
  disqualified: boolean;
  turns: number;
  details: Details | null;
  /** The rounds that are open now, or else the last one. */
  rounds: { name: string; barrier?: Barrier }[];
  attempts: TimelineAttempt[];
  awards: TimelineAward[];
}

export interface Timeline extends PlayerSummary {
  nameHidden: boolean;
  attributes: Record<string, unknown>;
  campaigns: TimelineCampaign[];
}

async function storyIn(
  staff: Staff,
  campaign: LiveCampaign,
  { id: playerId, customerId }: { id: number; customerId: string },
  now: number,
): Promise<TimelineCampaign> {
  const { plan } = campaign;
  const player = await loadSituation(database(), campaign, playerId, customerId);
  const entrantId = player.entrantId ?? 0;
  const played = await database()
    .select()
    .from(attempts)
    .where(eq(attempts.entrantId, entrantId))
    .orderBy(desc(attempts.number))
    .limit(100);
  const won = await database()
    .select()
    .from(awards)
    .where(eq(awards.entrantId, entrantId))
    .orderBy(desc(awards.createdAt));
  const sent = await database()
    .select()
    .from(deliveries)
    .where(
      inArray(
        deliveries.subjectId,
        won.map(({ id }) => id),
      ),
    );
  const shelf = await Shelf.open(database(), [], {
    alsoIds: won.flatMap(({ promotionId }) => promotionId ?? []),
    lock: false,
  });
  const open = plan.rounds.filter((round) => !round.disabled && holds(round, now));
  const sittings = await Promise.all(played.map((attempt) => sit(campaign, attempt)));
  return {
    slug: campaign.slug,
    name: plan.document.name,
    timezone: plan.document.timezone,
    disqualified: player.disqualified,
    turns: [...player.turns.values()].reduce((sum, count) => sum + count, 0),
    details: player.details,
    rounds: (open.length > 0 ? open : plan.rounds.slice(-1)).map((round) => ({
      name: round.label,
      barrier: barrierTo({ campaign, round, player, now }),
    })),
    attempts: sittings.map((sitting) => {
      const { id, status, result, createdAt } = sitting.attempt;
      return {
        id,
        status,
        result,
        createdAt,
        round: sitting.round.label,
        answers: answersOf(sitting, may(staff, "edit")),
        verdicts: explainPrizes(sitting, won),
      };
    }),
    awards: won.map(({ id, title, status, createdAt, acceptedAt, handedOverAt, promotionId }) => ({
      ...{ id, title, status, createdAt, acceptedAt, handedOverAt },
      isItem: shelf.byId(promotionId)?.type === "item",
      deliveries: sent
        .filter(({ subjectId, event }) => subjectId === id && event === "award.accepted")
        .map(({ id, status, lastOutcome }) => ({ id, status, lastOutcome })),
    })),
  };
}

/** The reply to "why didn't I win?". It covers the campaigns that they played, and the running ones that they could. */
export async function getTimeline(staff: Staff, playerId: number, now: number): Promise<Timeline> {
  allow(staff, "read");
  const [row] = await database()
    .select()
    .from(players)
    .where(owned(staff, players, eq(players.id, playerId)));
  const player = found(row, "player");
  const entered = new Set(
    (
      await database()
        .select({ id: entrants.campaignId })
        .from(entrants)
        .where(eq(entrants.playerId, playerId))
    ).map(({ id }) => id),
  );
  const slugs = await database()
    .select({ slug: campaigns.slug })
    .from(campaigns)
    .where(owned(staff, campaigns))
    .orderBy(desc(campaigns.createdAt));
  const isTheirs = (campaign?: LiveCampaign): campaign is LiveCampaign =>
    Boolean(
      campaign &&
      (entered.has(campaign.id) ||
        campaign.id === player.campaignId ||
        (campaign.plan.document.players === player.realm &&
          !campaign.archived &&
          holds(campaign.plan, now))),
    );
  const theirs = (await Promise.all(slugs.map(({ slug }) => findLiveCampaign(slug)))).filter(
    isTheirs,
  );
  return {
    ...summarise(player),
    nameHidden: player.nameHidden,
    attributes: player.attributes,
    campaigns: await Promise.all(theirs.map((campaign) => storyIn(staff, campaign, player, now))),
  };
}
