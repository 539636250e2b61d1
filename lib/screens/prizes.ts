import { compact } from "es-toolkit";
import { segmentFor } from "@/lib/access/rules";
import { findLiveCampaign, type LiveCampaign } from "@/lib/campaigns/live";
import { issueHandoff } from "@/lib/players/pass";
import type { Prize } from "@/lib/campaigns/plan";
import type { Award } from "@/lib/prizes/awards";
import { isForSegment } from "@/lib/prizes/rules";
import { Shelf } from "@/lib/prizes/stock";
import { pseudonymsIn } from "@/lib/results/draw";
import { database } from "@/lib/runtime/runtime";
import type { Translate } from "@/lib/texts/catalogue";
import type { Viewer } from "./rounds";
import type { AwardCard, PrizeCard } from "./screen";

function conditionsOf({ when, perRound }: Prize, t: Translate): string[] {
  const [from = 0, to = 0] = when.ranks ?? [];
  return compact([
    when.draw && t("prize.draw", { count: when.draw }),
    when.ranks && t(from === to ? "prize.rank" : "prize.ranks", { from, to }),
    when.minCorrect !== undefined && t("prize.minCorrect", { count: when.minCorrect }),
    when.minScore !== undefined && t("prize.minScore", { count: when.minScore }),
    when.solved && t("prize.solved"),
    when.outcome && t("prize.outcome"),
    perRound && t("prize.perRound"),
  ]);
}

/** Before joining, a viewer sees what the default segment can win. */
export function prizesFor({ campaign: { plan }, player, playerId, now }: Viewer): Prize[] {
  const segment = playerId ? segmentFor(plan, player) : plan.document.defaultSegment;
  return plan.prizes.filter(
    (prize) => isForSegment(prize, segment) && (now < prize.closesAt || prize.when.draw),
  );
}

/** What players call each prize, by its ID. */
export async function prizeTitles(
  { workspaceId }: LiveCampaign,
  prizes: Prize[],
): Promise<Map<string, string>> {
  const shelf = await Shelf.open(
    database(),
    prizes.map(({ promotion: key }) => ({ workspaceId, key })),
    { lock: false },
  );
  return new Map(
    prizes.map(({ id, title, promotion: key, name }) => [
      id,
      title ?? shelf.find({ workspaceId, key })?.name ?? name,
    ]),
  );
}

export async function prizeCards(viewer: Viewer): Promise<PrizeCard[]> {
  const { entrantId } = viewer.player;
  const prizes = prizesFor(viewer);
  const titles = await prizeTitles(viewer.campaign, prizes);
  return prizes.map((prize) => ({
    id: prize.id,
    title: titles.get(prize.id)!,
    image: prize.image,
    conditions: conditionsOf(prize, viewer.wording.t),
    drawn: Boolean(prize.when.draw),
    entry:
      prize.when.draw && entrantId
        ? viewer.wording.t("draw.yours", { pseudonym: pseudonymsIn(viewer.campaign.id)(entrantId) })
        : undefined,
  }));
}

async function linkToTurn(
  { workspaceId }: LiveCampaign,
  slug: string | null | undefined,
  playerId: number,
  now: number,
): Promise<string | undefined> {
  const target = slug ? await findLiveCampaign(slug) : undefined;
  return target?.workspaceId === workspaceId
    ? `/play/${slug}?handoff=${issueHandoff(target, playerId, now)}`
    : undefined;
}

export async function awardCards(
  { campaign, wording, now }: Viewer,
  held: Award[],
): Promise<AwardCard[]> {
  const awards = held.filter(
    ({ acceptedAt, acceptBy }) => acceptedAt || now < (acceptBy ?? Infinity),
  );
  if (awards.length === 0) return [];
  const shelf = await Shelf.open(database(), [], {
    alsoIds: compact(awards.map(({ promotionId }) => promotionId)),
    lock: false,
  });
  return Promise.all(
    awards.map(async ({ id, title, image, acceptBy, acceptedAt, code, promotionId, playerId }) => ({
      id,
      title,
      image: image ?? undefined,
      description: shelf.byId(promotionId)?.description ?? undefined,
      acceptBy: acceptBy && !acceptedAt ? wording.date(acceptBy) : undefined,
      accepted: acceptedAt !== null,
      code: code ?? undefined,
      turnLink: acceptedAt
        ? await linkToTurn(campaign, shelf.byId(promotionId)?.turnCampaign, playerId, now)
        : undefined,
    })),
  );
}
