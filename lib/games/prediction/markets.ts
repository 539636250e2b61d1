import { mapValues, range } from "es-toolkit";
import type { Score } from "@/lib/engine/fixture";
import { type Language, type Translate, translator } from "@/lib/texts/catalogue";
import { LINE, type Market, type Match, POINTS, type Prediction } from "./config";
import { marketWording } from "./market-wording";

/** `score` is that after 90 minutes and stoppage time. */
export interface MatchResult {
  score?: Score;
  halfTime?: Score;
}

/** A question's `event.feed` is one of these. */
export interface MarketChoice {
  market: Market;
  /** For total goals. */
  line?: number;
}

interface Words {
  t: Translate<keyof typeof marketWording>;
  home: string;
  away: string;
  line: string;
}

interface MarketRules {
  label: string;
  settledOn?: keyof MatchResult;
  /** Each option's text by its ID. */
  options(words: Words): Record<string, string>;
  right(score: Score, line: number): string[] | undefined;
}

const MOST_LISTED_GOALS = 3;
const GOALS = range(MOST_LISTED_GOALS + 1);

const threeWay: Omit<MarketRules, "label"> = {
  options: ({ t, home, away }) => ({ home, draw: t("draw"), away }),
  right: ([home, away]) => [home > away ? "home" : home < away ? "away" : "draw"],
};

const RULES: Record<Market, MarketRules> = {
  winner: { label: "Winner", ...threeWay },
  "double-chance": {
    label: "Double chance",
    options: ({ t, home, away }) => ({
      "home-draw": t("teamOrDraw", { team: home }),
      "home-away": t("eitherTeam", { home, away }),
      "draw-away": t("teamOrDraw", { team: away }),
    }),
    right: ([home, away]) => [
      ...(home >= away ? ["home-draw"] : []),
      ...(home !== away ? ["home-away"] : []),
      ...(home <= away ? ["draw-away"] : []),
    ],
  },
  "both-score": {
    label: "Both teams score",
    options: ({ t }) => ({ yes: t("yes"), no: t("no") }),
    right: ([home, away]) => [home > 0 && away > 0 ? "yes" : "no"],
  },
  "total-goals": {
    label: "Total goals",
    options: ({ t, line }) => ({ over: t("over", { line }), under: t("under", { line }) }),
    // A total that lands on a whole line is neither, so staff decide.
    right: ([home, away], line) =>
      home + away === line ? undefined : [home + away > line ? "over" : "under"],
  },
  "exact-score": {
    label: "Exact score",
    options: ({ t }) => ({
      ...Object.fromEntries(
        GOALS.flatMap((home) =>
          GOALS.map((away) => [`${home}-${away}`, t("score", { home, away })]),
        ),
      ),
      other: t("otherScore"),
    }),
    right: (score) => [Math.max(...score) > MOST_LISTED_GOALS ? "other" : score.join("-")],
  },
  "half-time": { label: "Half-time result", settledOn: "halfTime", ...threeWay },
  "odd-even": {
    label: "Odd or even",
    options: ({ t }) => ({ odd: t("odd"), even: t("even") }),
    right: ([home, away]) => [(home + away) % 2 ? "odd" : "even"],
  },
};

/** What staff call a market. */
export const marketLabel = (market: Market): string => RULES[market].label;

/** A ready-made question about a match. The caller gives it an ID. */
export function marketQuestion(
  { market, line = LINE.default }: MarketChoice,
  event: Match,
  language: Language,
): Omit<Prediction, "id"> {
  const t = translator(mapValues(marketWording, (wording) => wording[language]));
  const options = RULES[market].options({ ...event, t, line: line.toLocaleString(language) });
  return {
    text: t(market),
    points: POINTS.default,
    event,
    options: Object.entries(options).map(([id, text]) => ({ id, text })),
  };
}

/** The IDs of the right options, or undefined when the result does not state enough. */
export function settle(
  { market, line = LINE.default }: MarketChoice,
  result: MatchResult,
): string[] | undefined {
  const { settledOn = "score", right } = RULES[market];
  const score = result[settledOn];
  return score && right(score, line);
}
