import { groupBy, memoize, sumBy } from "es-toolkit";
import { DateTime } from "luxon";
import type { StoredResult } from "@/db/schema/attempts";
import type { Tally } from "@/db/schema/insights";
import type { GivenAnswer } from "@/lib/engine/game";

interface Counted {
  entrantId: number;
  segment: string | null;
  source: string | null;
  createdAt: number;
}

export interface CountedPlay extends Counted {
  finished: boolean;
  result: StoredResult | null;
  answers: GivenAnswer[];
  /** The question on screen when the player left or the game's clock ran out. */
  stoppedAt?: string;
}

export interface CountedAward extends Counted {
  promotion: string;
  accepted: boolean;
}

export const STAGES = ["started", "finished", "won", "accepted"] as const;
export type Stage = (typeof STAGES)[number];

export const QUESTION_MEASURES = ["pick", "strongPick", "skip", "stop", "timed", "timeMs"] as const;

/** The keys of the last four are a question's ID. A pick's key adds a space and the option's. */
export type Measure = Stage | "play" | "score" | "award" | (typeof QUESTION_MEASURES)[number];

const QUARTER_HOUR_MS = 900_000;
/** A player is strong who has this share of the other questions right. */
const STRONG_SHARE = 0.7;

/** Two significant digits are enough for ten bars, and keep the number of different scores small. */
export function roughly(score: number): number {
  const unit = 10 ** Math.max(0, String(Math.abs(score)).length - 2);
  return Math.floor(score / unit) * unit;
}

function* answerCounts({ answers, stoppedAt }: CountedPlay): Iterable<[Measure, string, number?]> {
  const right = sumBy(answers, ({ correct }) => Number(correct === true));
  const others = answers.length - 1;
  for (const { question, option, correct, timeMs } of answers) {
    if (option === undefined) {
      if (question !== stoppedAt) yield ["skip", question];
      continue;
    }
    yield ["pick", `${question} ${option}`];
    if (others > 0 && right - Number(correct === true) >= others * STRONG_SHARE)
      yield ["strongPick", `${question} ${option}`];
    if (timeMs === undefined) continue;
    yield ["timed", question];
    yield ["timeMs", question, Math.round(timeMs)];
  }
  if (stoppedAt !== undefined) yield ["stop", stoppedAt];
}

/**
 * Counts one round's plays and awards, each oldest first. A player counts once at each stage that they
 * reached, on the day of their first play.
 */
export function count(plays: CountedPlay[], awards: CountedAward[], zone: string): Tally[] {
  const clockAt = memoize((quarter: number) => {
    const time = DateTime.fromMillis(quarter * QUARTER_HOUR_MS, { zone });
    return { day: time.toISODate()!, hour: String(time.hour) };
  });
  const clockOf = ({ createdAt }: Counted): ReturnType<typeof clockAt> =>
    clockAt(Math.floor(createdAt / QUARTER_HOUR_MS));

  const tallies = new Map<string, Tally>();
  function add(about: Counted, measure: Measure, key: string, amount = 1): void {
    const [{ day }, segment] = [clockOf(about), about.segment ?? ""];
    const name = `${day} ${segment} ${measure} ${key}`;
    const tally = tallies.get(name);
    if (tally) tally[4] += amount;
    else tallies.set(name, [day, segment, measure, key, amount]);
  }

  for (const play of plays) {
    add(play, "play", clockOf(play).hour);
    if (play.result?.score !== undefined) add(play, "score", String(roughly(play.result.score)));
    for (const [measure, key, amount] of answerCounts(play)) add(play, measure, key, amount);
  }
  for (const award of awards) add(award, "award", award.promotion);

  for (const own of Object.values(groupBy([...plays, ...awards], ({ entrantId }) => entrantId))) {
    const reached: Record<Stage, boolean> = {
      started: own.some((one) => "finished" in one),
      finished: own.some((one) => "finished" in one && one.finished),
      won: own.some((one) => "accepted" in one),
      accepted: own.some((one) => "accepted" in one && one.accepted),
    };
    for (const stage of STAGES) if (reached[stage]) add(own[0]!, stage, own[0]!.source ?? "");
  }
  return [...tallies.values()];
}
