import { compact } from "es-toolkit";
import { Duration } from "luxon";
import { WHOLE_CAMPAIGN } from "@/lib/campaigns/live";
import type { Round } from "@/lib/campaigns/plan";
import { safeHtml } from "@/lib/design/html";
import { getLeaderboard } from "@/lib/leaderboards/read";
import type { Award } from "@/lib/prizes/awards";
import { awardCards, prizeCards, prizesFor } from "./prizes";
import { roundCards, type Viewer } from "./rounds";
import { type Tab, type TabContent, TABS } from "./screen";

export function tabsFor(viewer: Viewer, round: Round | undefined, awards: Award[]): Tab[] {
  const { plan } = viewer.campaign;
  const hasPrizes = prizesFor(viewer).length > 0;
  const shown: Record<Tab, unknown> = {
    rounds: plan.rounds.filter(({ disabled }) => !disabled).length > 1,
    leaderboard: plan.showsLeaderboard,
    prizes: hasPrizes,
    rules: plan.document.rules,
    howToPlay: round || plan.document.howToPlay,
    myPrizes: awards.length > 0 || (hasPrizes && viewer.playerId),
  };
  return TABS.filter((tab) => shown[tab]);
}

/** Written from the real settings, so that it cannot contradict them. */
function stepsOf({ campaign: { plan }, wording: { t, language } }: Viewer, round: Round): string[] {
  const { game, config, traits, retryCooldownHours } = round;
  const hasLimits = !plan.document.externalLimits && !traits.gradedLater && !traits.contest;
  const attempts = traits.passOrRetry ? round.maxIncorrectAttempts : round.attempts;
  const duration = Duration.fromObject(
    { seconds: Math.round(retryCooldownHours * 3600) },
    { locale: language },
  );
  return compact([
    ...game.howToPlay(config).map(({ key, values }) => t(key, values)),
    hasLimits && attempts && t("howTo.attempts", { count: attempts }),
    hasLimits &&
      traits.passOrRetry &&
      retryCooldownHours &&
      t("howTo.cooldown", {
        duration: duration.shiftTo("hours", "minutes", "seconds").removeZeros().toHuman(),
      }),
  ]);
}

interface Wanted {
  tab: Tab;
  round?: Round;
  boardOfRound: boolean;
  awards: Award[];
}

export async function tabContent(
  viewer: Viewer,
  { tab, round, boardOfRound, awards }: Wanted,
): Promise<TabContent> {
  const { document, rounds } = viewer.campaign.plan;
  switch (tab) {
    case "rounds":
      return { tab, rounds: roundCards(viewer) };
    case "leaderboard": {
      const board = await getLeaderboard(viewer, {
        limit: 10,
        round: boardOfRound ? round?.id : WHOLE_CAMPAIGN,
      });
      return { tab, board, ofRound: boardOfRound, hasRounds: rounds.length > 1 && Boolean(round) };
    }
    case "prizes":
      return { tab, prizes: await prizeCards(viewer) };
    case "rules":
      return { tab, html: safeHtml(document.rules ?? "") };
    case "howToPlay":
      return document.howToPlay
        ? { tab, html: safeHtml(document.howToPlay), steps: [] }
        : { tab, steps: stepsOf(viewer, round!) };
    case "myPrizes":
      return { tab, awards: await awardCards(viewer, awards) };
  }
}
