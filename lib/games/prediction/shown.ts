import { sum } from "es-toolkit";
import type { World } from "@/lib/engine/game";
import type { Match, Prediction } from "./config";
import { isPickRight, type Listed, type Status, statusOf } from "./slate";

export interface ShownOption {
  id: string;
  text: string;
  image?: string;
  /** The percentage of the crowd that picked it, once the question is locked. */
  share?: number;
  correct?: boolean;
}

export interface ShownPrediction {
  id: string;
  text: string;
  image?: string;
  points: number;
  event?: Omit<Match, "feed">;
  flag?: Prediction["flag"];
  status: Status;
  /** While it is open, if a moment is set. */
  locksAt?: number;
  options: ShownOption[];
  pick?: string;
  /** Once a question with a pick is resolved. */
  earned?: number;
  explanation?: string;
}

/** An ID may be a word such as "constructor", which every object answers to. */
const own = <Value>(record: Record<string, Value> = {}, key: string): Value | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined;

function sharesOf({ id, options }: Listed, crowd: World["crowd"]): number[] {
  const counts = options.map((option) => own(own(crowd, id), option.id) ?? 0);
  const total = sum(counts);
  return total ? counts.map((count) => Math.round((100 * count) / total)) : [];
}

export function showPrediction(
  question: Listed,
  pick: string | undefined,
  closesAt: number,
  { now, crowd }: World,
): ShownPrediction {
  const { id, text, image, points, event, flag } = question;
  const status = statusOf(question, now, closesAt);
  const locksAt = Math.min(question.locksAt, closesAt);
  const shares = status === "open" ? [] : sharesOf(question, crowd);
  const resolved = status === "resolved";
  return {
    id,
    text,
    image,
    points,
    event: event && {
      name: event.name,
      league: event.league,
      home: event.home,
      away: event.away,
      startsAt: event.startsAt,
    },
    flag,
    status,
    locksAt: status === "open" && locksAt < Infinity ? locksAt : undefined,
    options: question.options.map(({ id, text, image, correct }, position) => ({
      id,
      text,
      image,
      share: shares[position],
      correct: (resolved && correct) || undefined,
    })),
    pick,
    earned: resolved && pick ? (isPickRight(question, pick) ? points : 0) : undefined,
    explanation: resolved ? question.explanation : undefined,
  };
}
