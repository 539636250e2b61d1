import { useEffect, useState } from "react";
import type { BoardProps } from "@/lib/ui/play/board";
import { playSound, SOUNDS } from "@/lib/ui/play/sound";
import type { AnswerMove, SkipMove } from "./config";
import type { RaceView } from "./race";
import type { ShownQuestion } from "./shown";
import { useLastQuestion } from "./use-last-question";

interface Held {
  question: ShownQuestion;
  /** Absent for a skip. */
  option?: number;
  /** Set once the server has taken the answer. */
  until?: number;
}

interface LiveRace<View> {
  /** The question just answered while its pause lasts, and otherwise the one that is due. */
  question?: ShownQuestion;
  held?: Held;
  /** Resolves with the view after the move, unless it was refused. */
  respond(move: AnswerMove | SkipMove): Promise<View | undefined>;
}

/** Holds an answered question on screen for the pause, though the reply already carries the next. */
export function useRace<View extends RaceView>({
  view,
  send,
  serverTime,
}: BoardProps<View, AnswerMove | SkipMove, never>): LiveRace<View> {
  const [held, setHeld] = useState<Held>();
  const lastShown = useLastQuestion(view.question);

  const releaseAt = view.question && held?.until;
  useEffect(() => {
    if (!releaseAt) return;
    const timer = setTimeout(() => setHeld(undefined), releaseAt - serverTime());
    return () => clearTimeout(timer);
  }, [releaseAt, serverTime]);

  useEffect(() => {
    if (view.timedOut && view.sound) playSound(SOUNDS.timeUp);
  }, [view.timedOut, view.sound]);

  async function respond(move: AnswerMove | SkipMove): Promise<View | undefined> {
    if (held || !view.question) return undefined;
    const option = move.type === "answer" ? move.option : undefined;
    if (option === undefined && view.sound) playSound(SOUNDS.skip);
    setHeld({ question: view.question, option });
    const reply = await send(move);
    const taken = reply.refused === undefined && !reply.view.timedOut ? reply.view : undefined;
    setHeld(
      taken && option !== undefined
        ? { question: view.question, option, until: taken.resumesAt }
        : undefined,
    );
    return taken;
  }

  return { question: held?.question ?? lastShown, held, respond };
}
