import { barrierTo, campaignBarrier, openAttemptIn } from "@/lib/access/rules";
import { loadSituation, newcomerSituation } from "@/lib/access/situation";
import type { ShownAttempt } from "@/lib/attempts/present";
import { getAttempt } from "@/lib/attempts/read";
import type { LiveCampaign } from "@/lib/campaigns/live";
import type { Round } from "@/lib/campaigns/plan";
import { wordingOf } from "@/lib/campaigns/texts";
import { gameOf } from "@/lib/games/registry";
import { awardsOfEntrant } from "@/lib/prizes/awards";
import { database } from "@/lib/runtime/runtime";
import type { Language } from "@/lib/texts/catalogue";
import { liveLobby } from "@/lib/workspaces/lobbies";
import { awardCards } from "./prizes";
import { nearestRound, panelOf, roundFor, type Viewer } from "./rounds";
import type { Gate, Screen, ShownRefusal, Tab } from "./screen";
import { tabContent, tabsFor } from "./tabs";
import { describeBarrier, wordingFor } from "./wording";

export interface Visit {
  campaign: LiveCampaign;
  language: Language;
  /** The campaign's time. */
  now: number;
  joined?: { pass: string; playerId: number };
}

/** What the player has asked to see. */
export interface Place {
  round?: string;
  tab?: Tab;
  boardOfRound?: boolean;
  attempt?: ShownAttempt;
}

export async function viewerOf({ campaign, language, now, joined }: Visit): Promise<Viewer> {
  const player = joined
    ? await loadSituation(database(), campaign, joined.playerId)
    : await newcomerSituation(database(), campaign);
  return {
    campaign,
    player,
    playerId: joined?.playerId,
    wording: wordingFor(campaign.plan, language),
    now,
  };
}

async function gateOf(campaign: LiveCampaign): Promise<Gate | undefined> {
  const {
    document: { players, kioskOnly, lobby },
    showsLeaderboard,
  } = campaign.plan;
  if (players === "token")
    return { needs: "token", loginUrl: (await liveLobby(campaign, lobby))?.loginUrl };
  if (players !== "guest") return { needs: players };
  return kioskOnly ? { needs: "kiosk" } : showsLeaderboard ? { needs: "nickname" } : undefined;
}

/** Only the calendar can refuse someone who has not joined. */
const FOR_EVERYONE = /^(campaign-|round-|paused|outside-time-slot)/;

function refusalFor(viewer: Viewer, shown: Round | undefined): ShownRefusal | undefined {
  const { campaign, playerId, now, wording } = viewer;
  const round = shown ?? nearestRound(viewer);
  const isUnknown = !playerId && !campaign.rehearsal;
  const segments = isUnknown
    ? new Set(campaign.plan.document.defaultSegment ? [campaign.plan.document.defaultSegment] : [])
    : viewer.player.segments;
  const barrier = round
    ? barrierTo({ ...viewer, round, player: { ...viewer.player, segments } })
    : (campaignBarrier(campaign, now) ?? { code: "round-disabled" as const });
  return barrier && (!isUnknown || FOR_EVERYONE.test(barrier.code))
    ? describeBarrier(campaign, barrier, wording)
    : undefined;
}

export const gameTextsOf = ({ campaign, language }: Visit, kind: string): Record<string, string> =>
  wordingOf(gameOf(kind).texts, campaign.plan.document, language);

/** A game on screen needs nothing else, which keeps the way to the first question short. */
const gameScreen = (visit: Visit, attempt: ShownAttempt): Screen => ({
  pass: visit.joined?.pass,
  attempt,
  gameTexts: gameTextsOf(visit, attempt.kind),
  awards: [],
  tabs: [],
});

export async function buildScreen(visit: Visit, place: Place, known?: Viewer): Promise<Screen> {
  const { attempt } = place;
  if (attempt?.status === "playing") return gameScreen(visit, attempt);

  const viewer = known ?? (await viewerOf(visit));
  const { player } = viewer;
  const finished = attempt?.status === "finished" ? attempt : undefined;
  const round = roundFor(viewer, attempt?.round ?? place.round);
  const panel = round && panelOf(viewer, round);
  const awards = player.entrantId ? await awardsOfEntrant(player.entrantId) : [];
  const tabs = tabsFor(viewer, round, awards);
  const waiting = !finished && awards.some(({ status }) => status === "open");
  const preferred: (Tab | undefined | false)[] = [
    place.tab,
    finished && "leaderboard",
    waiting && "myPrizes",
    "rounds",
    "rules",
    "howToPlay",
    tabs[0],
  ];
  const tab = preferred.find((candidate) => candidate && tabs.includes(candidate));
  const form = visit.campaign.plan.document.details;
  return {
    ...(finished && gameScreen(visit, finished)),
    pass: visit.joined?.pass,
    gate: visit.joined ? undefined : await gateOf(visit.campaign),
    refusal: panel?.archived ? undefined : refusalFor(viewer, round),
    round: panel,
    awards: await awardCards(
      viewer,
      awards.filter(({ attemptId }) => finished && attemptId === finished.id),
    ),
    form: finished && !finished.practice && !player.details ? form : undefined,
    tabs,
    content: tab
      ? await tabContent(viewer, { tab, round, awards, boardOfRound: place.boardOfRound ?? false })
      : undefined,
  };
}

/** The screen for someone who opens or reloads the page: a game under way, an unfinished Thank You, or Welcome. */
export async function arrivalScreen(visit: Visit, place: Place): Promise<Screen> {
  const viewer = await viewerOf(visit);
  const { player, playerId } = viewer;
  const round = roundFor(viewer, place.round);
  const barrier = round && barrierTo({ ...viewer, round });
  const finished = player.attempts.filter(
    ({ status, practice }) => status === "finished" && !practice,
  );
  const shown =
    (round && !barrier && !round.traits.gradedLater && openAttemptIn(player, round)) ||
    (visit.campaign.plan.document.details && !player.details && finished.at(-1)) ||
    (barrier?.code === "already-played" &&
      finished.findLast((attempt) => attempt.round === round?.id));
  if (!playerId || !shown) return buildScreen(visit, place, viewer);
  return buildScreen(visit, {
    ...place,
    attempt: await getAttempt({ ...visit, playerId }, shown.id),
  });
}
