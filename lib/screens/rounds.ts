import { compact } from "es-toolkit";
import { visibleRounds } from "@/lib/access/rounds";
import { barrierTo, isInArchive, openAttemptIn } from "@/lib/access/rules";
import type { PlayerSituation } from "@/lib/access/situation";
import type { LiveCampaign } from "@/lib/campaigns/live";
import type { Round } from "@/lib/campaigns/plan";
import { holds } from "@/lib/campaigns/time";
import { safeHtml } from "@/lib/design/html";
import type { ClosedDoor, RoundCard, RoundPanel } from "./screen";
import type { Wording } from "./wording";

/** Someone looking at a campaign's page, whether or not they have joined. */
export interface Viewer {
  campaign: LiveCampaign;
  player: PlayerSituation;
  playerId?: number;
  wording: Wording;
  now: number;
}

/** The round that they asked for or, failing that, the one that they most likely came to play. */
export function roundFor(viewer: Viewer, wanted?: string): Round | undefined {
  const { campaign, player, now } = viewer;
  const visible = visibleRounds(campaign.plan, now);
  const running = visible.filter((round) => holds(round, now));
  return (
    visible.find(({ id }) => id === wanted) ??
    running.find((round) => openAttemptIn(player, round) && !round.traits.gradedLater) ??
    running.find((round) => !barrierTo({ ...viewer, round })) ??
    running.at(-1) ??
    visible.findLast((round) => isInArchive({ ...viewer, round }))
  );
}

/** When no round is running, the one whose refusal says most: the next, or else the last. */
export function nearestRound({ campaign: { plan }, now }: Viewer): Round | undefined {
  const enabled = plan.rounds
    .filter(({ disabled }) => !disabled)
    .toSorted((a, b) => a.opensAt - b.opensAt || 0);
  return enabled.find(({ opensAt }) => opensAt > now) ?? enabled.at(-1);
}

function cardOf({ player, wording: { t, date }, now }: Viewer, round: Round): RoundCard {
  const { id, description, image, closesAt, traits, cost } = round;
  const played = player.attempts.some(
    (attempt) => attempt.round === id && attempt.status === "finished",
  );
  return {
    ...{ id, description, image },
    name: round.name || t("round.name", { number: round.position + 1 }),
    facts: compact([
      traits.questions && t("round.questions", { count: traits.questions }),
      cost && t("round.cost", { count: cost }),
      Number.isFinite(closesAt) && now < closesAt && t("round.ends", { until: date(closesAt) }),
    ]),
    state: played ? "played" : now < closesAt ? "open" : "over",
  };
}

export function panelOf(viewer: Viewer, round: Round): RoundPanel {
  const { campaign, player, playerId, wording } = viewer;
  const card = cardOf(viewer, round);
  const showsBalance = round.cost > 0 && playerId && !campaign.rehearsal;
  return {
    ...card,
    facts: showsBalance
      ? [...card.facts, wording.t("round.balance", { count: player.points })]
      : card.facts,
    kind: round.game.kind,
    named: Boolean(round.name) || campaign.plan.rounds.length > 1,
    promoText: round.promoText,
    termsHtml: round.terms && safeHtml(round.terms),
    resumes: Boolean(openAttemptIn(player, round)),
    reviewable: round.traits.gradedLater
      ? player.attempts.find((attempt) => attempt.round === round.id)?.id
      : undefined,
    archived: isInArchive({ ...viewer, round }),
  };
}

export function roundCards(viewer: Viewer): (RoundCard | ClosedDoor)[] {
  const {
    campaign: { plan },
    wording,
    now,
  } = viewer;
  if (plan.document.layout === "list")
    return visibleRounds(plan, now).map((round) => cardOf(viewer, round));
  return plan.rounds
    .filter(({ disabled }) => !disabled)
    .map((round) =>
      round.opensAt <= now
        ? cardOf(viewer, round)
        : {
            state: "closed",
            date: wording.date(round.opensAt, { day: "numeric", month: "short" }),
          },
    );
}
