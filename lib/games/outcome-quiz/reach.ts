import { sum } from "es-toolkit";
import { offeredOptions } from "../questions/in-play";
import { drawSize } from "../questions/race";
import type { Config, Outcome, WeightedOption } from "./config";
import { raceOf } from "./race";
import { pointsFor, TALLIES, winnerOf } from "./tally";

/** Keeps the search to some milliseconds, since it runs whenever a draft is checked. */
const MAX_STEPS = 20_000;

/** The options of each question that a player may meet. */
function choicesOf(quiz: Config): WeightedOption[][] {
  const race = raceOf(quiz);
  const pool = race.order === "fixed" ? race.pool.slice(0, drawSize(race)) : race.pool;
  return pool.map((position) => offeredOptions(quiz.questions[position]!));
}

/** The lowest and the highest total of a game in which every question is answered. */
export function totalsOf(quiz: Config): { least: number; most: number } {
  const values = choicesOf(quiz).map((options) => options.map(({ value = 0 }) => value));
  const lows = values.map((each) => Math.min(...each)).sort((one, other) => one - other);
  const highs = values.map((each) => Math.max(...each)).sort((one, other) => other - one);
  const count = drawSize(raceOf(quiz));
  return { least: sum(lows.slice(0, count)), most: sum(highs.slice(0, count)) };
}

/** Where every way of answering a whole game leads, unless there are too many ways to try. */
function searchWinners(quiz: Config): Set<Outcome | undefined> | undefined {
  const { empty, add } = TALLIES[quiz.rule];
  const choices = choicesOf(quiz);
  const count = drawSize(raceOf(quiz));
  let games = [{ answered: 0, sums: empty(quiz.outcomes) }];
  let steps = 0;
  for (const [index, options] of choices.entries()) {
    steps += games.length * options.length;
    if (steps > MAX_STEPS) return undefined;
    const continued = games.flatMap(({ answered, sums }) =>
      options.map((option) => ({ answered: answered + 1, sums: add(sums, option, quiz.outcomes) })),
    );
    // A game that does not draw this question must find enough among those that follow.
    const following = choices.length - index - 1;
    const possible = [...games, ...continued].filter(
      ({ answered }) => answered <= count && answered + following >= count,
    );
    games = [...new Map(possible.map((game) => [`${game.answered} ${game.sums}`, game])).values()];
  }
  return new Set(games.map(({ sums }) => winnerOf(quiz, sums)));
}

/** Outcomes that nothing favours: a rougher test, for a quiz too large to search. */
function unfavoured(quiz: Config): Outcome[] {
  if (quiz.rule === "range") {
    const { least, most } = totalsOf(quiz);
    return quiz.outcomes.filter(({ min = least, max = most }) => min > most || max < least);
  }
  const options = choicesOf(quiz).flat();
  const favours = (option: WeightedOption, id: string): boolean =>
    quiz.rule === "points" ? pointsFor(option, id) > 0 : Boolean(option.fits?.includes(id));
  return quiz.outcomes.filter(({ id }) => !options.some((option) => favours(option, id)));
}

export function unreachable(quiz: Config): Outcome[] {
  const winners = searchWinners(quiz);
  return winners ? quiz.outcomes.filter((outcome) => !winners.has(outcome)) : unfavoured(quiz);
}
