import type { Config, Outcome, WeightedOption } from "./config";

/** How a rule adds up answers. The outcome with the highest standing wins, the first on a tie. */
interface Tally {
  empty(outcomes: Outcome[]): number[];
  add(sums: number[], option: WeightedOption, outcomes: Outcome[]): number[];
  standings?(sums: number[], outcomes: Outcome[]): number[];
}

/** An ID may be a word such as "constructor", which every object answers to. */
export const pointsFor = ({ points = {} }: WeightedOption, id: string): number =>
  Object.hasOwn(points, id) ? points[id]! : 0;

export const TALLIES: Record<Config["rule"], Tally> = {
  points: {
    empty: (outcomes) => outcomes.map(() => 0),
    add: (sums, option, outcomes) =>
      outcomes.map(({ id }, at) => sums[at]! + pointsFor(option, id)),
  },
  range: {
    empty: () => [0],
    add: ([total = 0], { value = 0 }) => [total + value],
    // The total of a game that was cut short may miss every band, and then the nearest wins.
    standings: ([total = 0], outcomes) =>
      outcomes.map(({ min = -Infinity, max = Infinity }) => Math.min(0, total - min, max - total)),
  },
  eliminate: {
    empty: (outcomes) => outcomes.map(() => 1),
    add(alive, { fits = [] }, outcomes) {
      const left = outcomes.map(({ id }, at) => (fits.includes(id) ? alive[at]! : 0));
      return left.includes(1) ? left : alive;
    },
  },
};

export function winnerOf({ rule, outcomes }: Config, sums: number[]): Outcome | undefined {
  const standings = TALLIES[rule].standings?.(sums, outcomes) ?? sums;
  return outcomes[standings.indexOf(Math.max(...standings))];
}

export function outcomeOf(quiz: Config, chosen: WeightedOption[]): Outcome | undefined {
  if (chosen.length === 0) return undefined;
  const { empty, add } = TALLIES[quiz.rule];
  const sums = chosen.reduce(
    (sums, option) => add(sums, option, quiz.outcomes),
    empty(quiz.outcomes),
  );
  return winnerOf(quiz, sums);
}
