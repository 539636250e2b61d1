import type { Correction, Game, GameConfig, Traits } from "@/lib/engine/game";
import { gameOf } from "@/lib/games/registry";
import type { CampaignDocument } from "./document/campaign";
import type { PrizeDocument } from "./document/prize";
import type { RoundDocument } from "./document/round";
import { roundName } from "./round-name";
import { type Window, windowOf } from "./time";

export interface Round extends Omit<RoundDocument, "game">, Window {
  position: number;
  /** Its name, or else its number. */
  label: string;
  game: Game;
  config: GameConfig;
  traits: Traits;
}

export type Prize = PrizeDocument & Window;

/** A document with its dates worked out and its games looked up. */
export interface Plan extends Window {
  document: CampaignDocument;
  rounds: Round[];
  roundsById: Map<string, Round>;
  prizes: Prize[];
  /** Every segment that the campaign names. */
  segments: string[];
  showsLeaderboard: boolean;
}

export interface MadeCorrection {
  round: string;
  question: string;
  correction: Correction;
}

export function withCorrections(
  document: CampaignDocument,
  corrections: MadeCorrection[],
): CampaignDocument {
  const corrected = ({ id, game }: RoundDocument): GameConfig =>
    corrections
      .filter(({ round }) => round === id)
      .reduce(
        (config, { question, correction }) =>
          gameOf(game.kind).answers?.correct?.(config, question, correction) ?? config,
        game,
      );
  return {
    ...document,
    rounds: document.rounds.map((round) => ({ ...round, game: corrected(round) })),
  };
}

export function planOf(document: CampaignDocument): Plan {
  const { timezone, defaultSegment, excludedSegments } = document;
  const window = windowOf(document, timezone);
  const rounds = document.rounds.map((round, position): Round => {
    const game = gameOf(round.game.kind);
    return {
      ...round,
      ...windowOf(round, timezone, window),
      position,
      label: roundName(round, position),
      game,
      config: round.game,
      traits: game.traits(round.game),
    };
  });
  const named = [
    defaultSegment,
    ...excludedSegments,
    ...document.prizes.map(({ segment }) => segment),
  ];
  const isRanked = rounds.some(({ traits }) => traits.ranked);
  return {
    document,
    ...window,
    rounds,
    roundsById: new Map(rounds.map((round) => [round.id, round])),
    prizes: document.prizes.map((prize) => ({ ...prize, ...windowOf(prize, timezone) })),
    segments: [...new Set(named)].filter((segment) => segment !== undefined),
    showsLeaderboard:
      isRanked && (document.leaderboard ?? !rounds.some(({ traits }) => traits.passOrRetry)),
  };
}

export const roundsOf = (plan: Plan, prize: Prize): Round[] =>
  plan.rounds.filter(({ id }) => prize.rounds?.includes(id) ?? true);

export const feedsOf = ({ rounds }: Plan): string[] => [
  ...new Set(
    rounds
      .flatMap(({ game, config }) => game.feeds?.followed(config) ?? [])
      .map(({ source }) => source),
  ),
];
