import { range, sum, sumBy } from "es-toolkit";
import { addDays } from "@/lib/campaigns/time";
import type { KeyedQuestion } from "@/lib/engine/game";
import type { Measure } from "./count";
import type { Insights } from "./shape";

export type Counts = Map<string, number>;

const MOST_BARS = 10;
const MOST_DAYS = 1000;
/** With fewer strong players than this, their agreeing could be chance. */
const ENOUGH_STRONG = 5;

/** Every day from the first to the last, so that quiet days show. */
export function daysOf(counts: Counts): string[] {
  const known = [...counts.keys()].sort();
  const days = known.slice(-1);
  while (days[0]! > known[0]! && days.length < MOST_DAYS) days.unshift(addDays(days[0]!, -1));
  return days;
}

/** Bars of one round width: 1, 2 or 5 times a power of ten. */
export function histogram(counts: Counts): Insights["scores"] {
  const scores = [...counts.keys()].map(Number);
  if (scores.length === 0) return [];
  const [lowest, highest] = [Math.min(0, ...scores), Math.max(...scores)];
  const width = range(0, 16)
    .flatMap((power) => [1, 2, 5].map((step) => step * 10 ** power))
    .find((width) => width * MOST_BARS > highest - lowest)!;
  return range(Math.floor(lowest / width) * width, highest + 1, width).map((from) => ({
    from,
    to: from + width - 1,
    plays: sumBy(
      scores.filter((score) => score >= from && score < from + width),
      (score) => counts.get(String(score))!,
    ),
  }));
}

export function questionFigures(
  { id, text, about, cancelled, options }: KeyedQuestion,
  countOf: (measure: Measure, key: string) => number,
  showKey: boolean,
): Insights["questions"][number] {
  const picksOf = (measure: Measure, among = options): number[] =>
    among.map((option) => countOf(measure, `${id} ${option.id}`));
  const keyed = options.filter(({ correct }) => correct);
  const strongRight = sum(picksOf("strongPick", keyed));
  const strongWrong = Math.max(
    0,
    ...picksOf(
      "strongPick",
      options.filter(({ correct }) => !correct),
    ),
  );
  const [picks, skipped, stopped, timed] = [
    picksOf("pick"),
    countOf("skip", id),
    countOf("stop", id),
    countOf("timed", id),
  ];
  return {
    id,
    text: about ? `${about}: ${text}` : text,
    seen: sum(picks) + skipped + stopped,
    skipped,
    stopped,
    meanMs: timed > 0 ? Math.round(countOf("timeMs", id) / timed) : undefined,
    suspect:
      !cancelled && keyed.length > 0 && strongWrong >= ENOUGH_STRONG && strongWrong > strongRight,
    options: options.map(({ text, correct }, index) => ({
      text,
      picks: picks[index]!,
      correct: (showKey && correct) || undefined,
    })),
  };
}
