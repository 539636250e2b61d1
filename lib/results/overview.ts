import { and, eq, inArray } from "drizzle-orm";
import { corrections } from "@/db/schema/campaigns";
import { entrants, players } from "@/db/schema/players";
import { disputes } from "@/db/schema/results";
import { type LiveCampaign, ownLiveCampaign, WHOLE_CAMPAIGN } from "@/lib/campaigns/live";
import type { KeyedQuestion } from "@/lib/engine/game";
import { listFeeds } from "@/lib/feeds/manage";
import { currentRanking } from "@/lib/leaderboards/mirror";
import { displayName } from "@/lib/players/names";
import { found } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import type { Staff } from "@/lib/workspaces/staff";
import { contendersFor, finalPrizesOf } from "./contenders";
import { finalAwards, whyNotReady } from "./finalise";

export interface Person {
  playerId: number;
  player: string;
  name: string;
  email?: string;
}

const MOST_LISTED = 200;
const BOARD_PAGE = 25;

async function withPeople<Row extends { entrantId: number }>(
  rows: Row[],
): Promise<(Row & Person)[]> {
  const known = await database()
    .select()
    .from(entrants)
    .innerJoin(players, eq(players.id, entrants.playerId))
    .where(
      inArray(
        entrants.id,
        rows.map(({ entrantId }) => entrantId),
      ),
    );
  const people = new Map(
    known.map((row) => [
      row.entrants.id,
      {
        playerId: row.players.id,
        player: row.players.customerId,
        name: displayName(row.players),
        email: row.entrants.details?.email,
      },
    ]),
  );
  return rows.flatMap((row) =>
    people.has(row.entrantId) ? { ...row, ...people.get(row.entrantId)! } : [],
  );
}

export interface StaffBoard {
  players: number;
  pages: number;
  entries: (Person & { rank: number; score: number; timeMs: number })[];
}

export async function getStaffBoard(
  staff: Staff,
  slug: string,
  scope: string,
  page: number,
): Promise<StaffBoard> {
  const campaign = await ownLiveCampaign(staff, "read", slug);
  if (scope !== WHOLE_CAMPAIGN) found(campaign.plan.roundsById.get(scope), "round");
  const { ranking } = await currentRanking(campaign.id, scope);
  return {
    players: ranking.size,
    pages: Math.ceil(ranking.size / BOARD_PAGE),
    entries: await withPeople(ranking.top(BOARD_PAGE, page * BOARD_PAGE)),
  };
}

export interface Winners {
  finalised: boolean;
  notReady?: string;
  /** Those who were paid or, before that, those who would be by rank or draw. */
  winners: (Person & { prize: string; round?: string; rank?: number })[];
  disputes: (Person & { prize: string; kind: "unearned" | "missed" })[];
}

async function wouldWin(
  campaign: LiveCampaign,
  scope: string,
  drawsToo: boolean,
): Promise<{ entrantId: number; prize: string; rank?: number }[]> {
  const lines = [];
  for (const prize of finalPrizesOf(campaign, scope).filter(({ when }) => drawsToo || when.ranks)) {
    const board = prize.when.ranks && (await currentRanking(campaign.id, scope)).ranking;
    const line = await contendersFor(database(), campaign, scope, prize, board);
    lines.push(
      line
        .slice(0, prize.when.draw)
        .map(({ entrantId, rank }) => ({ entrantId, rank, prize: prize.id })),
    );
  }
  return lines.flat();
}

export async function getWinners(
  staff: Staff,
  slug: string,
  scope: string,
  now: number,
): Promise<Winners> {
  const campaign = await ownLiveCampaign(staff, "read", slug);
  const finalised = campaign.finalised.has(scope);
  const notReady = finalised ? undefined : whyNotReady(campaign, scope, now);
  const paid = finalised ? await finalAwards(campaign, scope) : [];
  // Who would be drawn is not told while people can still enter.
  const due = await wouldWin(campaign, scope, !finalised && !notReady);

  // After finalising, a correction can change the ranks but not who was paid for them.
  const byRank = paid.filter(({ rank, round = WHOLE_CAMPAIGN }) => rank && round === scope);
  const without = (list: typeof due, others: typeof due): typeof due => {
    const pairs = new Set(others.map(({ entrantId, prize }) => `${entrantId} ${prize}`));
    return list.filter(({ entrantId, prize }) => !pairs.has(`${entrantId} ${prize}`));
  };
  const moved = finalised
    ? [
        ...without(byRank, due).map((one) => ({ ...one, kind: "unearned" as const })),
        ...without(due, byRank).map((one) => ({ ...one, kind: "missed" as const })),
      ]
    : [];
  const noted = await database()
    .select({ entrantId: disputes.entrantId, prize: disputes.prize, kind: disputes.kind })
    .from(disputes)
    .where(eq(disputes.campaignId, campaign.id))
    .limit(MOST_LISTED);
  return {
    finalised,
    notReady,
    winners: await withPeople((finalised ? paid : due).slice(0, MOST_LISTED)),
    disputes: await withPeople([...moved.slice(0, MOST_LISTED), ...noted]),
  };
}

export interface AnswerSheet {
  questions: (KeyedQuestion & { setBy?: "staff" | "feed" })[];
  feedTroubles: string[];
}

export async function getAnswerSheet(
  staff: Staff,
  slug: string,
  roundId: string,
): Promise<AnswerSheet> {
  const campaign = await ownLiveCampaign(staff, "edit", slug);
  const { game, config } = found(campaign.plan.roundsById.get(roundId), "round");
  const made = await database()
    .select()
    .from(corrections)
    .where(and(eq(corrections.campaignId, campaign.id), eq(corrections.round, roundId)));
  const sources = new Set(game.feeds?.followed(config).map(({ source }) => source));
  return {
    questions: (game.answers?.correct ? game.answers.questions(config) : []).map(
      ({ id, text, about, flag, cancelled, options }) => ({
        ...{ id, text, about, flag, cancelled },
        options: options.map(({ id, text, correct }) => ({ id, text, correct })),
        setBy: made.find(({ question }) => question === id)?.source,
      }),
    ),
    feedTroubles:
      sources.size > 0
        ? (await listFeeds(staff)).flatMap(({ key, name, trouble }) =>
            trouble && sources.has(key) ? `${name}: ${trouble}` : [],
          )
        : [],
  };
}
