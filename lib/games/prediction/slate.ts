import { perConfig } from "@/lib/engine/per-config";
import { offeredOptions, positionsInPlay } from "../questions/in-play";
import type { Config, Prediction } from "./config";

export type Status = "open" | "locked" | "resolved" | "cancelled";

/** A question in play, with only the options that are offered. */
export interface Listed extends Prediction {
  resolved: boolean;
  /** When it locks even if the round has not ended. Infinity for a question with no event. */
  locksAt: number;
}

const timeOf = (moment?: string): number => (moment ? Date.parse(moment) : Infinity);

function listed(question: Prediction): Listed {
  const options = offeredOptions(question);
  // Such a match will not be played, and its result may be known before its start.
  const calledOff = question.flag === "cancelled" || question.flag === "awarded";
  return {
    ...question,
    options,
    resolved: options.some(({ correct }) => correct),
    locksAt: calledOff ? 0 : Math.min(timeOf(question.event?.startsAt), timeOf(question.lockedAt)),
  };
}

/** The questions in play by their IDs, in the author's order. */
export const slateOf = perConfig(
  ({ questions }: Config): Map<string, Listed> =>
    new Map(
      positionsInPlay(questions, false).map((position) => {
        const question = questions[position]!;
        return [question.id, listed(question)];
      }),
    ),
);

/** `closesAt` is when every question of the round locks. */
export function statusOf(question: Listed, now: number, closesAt: number): Status {
  if (question.cancelled) return "cancelled";
  if (question.resolved) return "resolved";
  return now < Math.min(question.locksAt, closesAt) ? "open" : "locked";
}

/** Undefined until the question is resolved, and for good when it is cancelled. */
export function isPickRight(question: Listed | undefined, option: string): boolean | undefined {
  if (!question?.resolved || question.cancelled) return undefined;
  return question.options.some(({ id, correct }) => correct && id === option);
}
