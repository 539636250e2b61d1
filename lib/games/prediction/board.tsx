import { type ReactNode, useEffect, useState } from "react";
import { type BoardProps, type SummaryProps, useEnding } from "@/lib/ui/play/board";
import { Icon } from "@/lib/ui/play/icon";
import { Review } from "../questions/review-board";
import type { Move } from "./config";
import type { View } from "./rules";
import { type Line, Sheet } from "./sheet-board";
import type { Text } from "./texts";

type Props = BoardProps<View, Move, Text>;

/** The latest lock that has passed, so that the sheet is drawn again only when one does. */
function usePassedLock({ view, serverTime }: Props): number {
  const [passed, setPassed] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => {
      const time = serverTime();
      const locks = view.questions.map(({ locksAt = 0 }) => (locksAt <= time ? locksAt : 0));
      setPassed(Math.max(0, ...locks));
    }, 500);
    return () => clearInterval(timer);
  }, [view, serverTime]);
  return passed;
}

/** Taps that the server has not taken, by question. They show at once. */
function useTaps(send: Props["send"]): {
  taps: Map<string, { move: Move; refused?: boolean }>;
  pick(move: Move): Promise<void>;
} {
  const [taps, setTaps] = useState(new Map<string, { move: Move; refused?: boolean }>());
  async function pick(move: Move): Promise<void> {
    setTaps((old) => new Map(old).set(move.question, { move }));
    const { refused } = await send(move);
    setTaps((old) => {
      if (old.get(move.question)?.move !== move) return old;
      const next = new Map(old);
      if (refused === undefined) next.delete(move.question);
      else next.set(move.question, { move, refused: true });
      return next;
    });
  }
  return { taps, pick };
}

export function Board(board: Props): ReactNode {
  const { view, t, language } = board;
  const passedLock = usePassedLock(board);
  const { taps, pick } = useTaps(board.send);
  useEnding(board, 0);

  const lines = view.questions.map((question): Line => {
    const tap = taps.get(question.id);
    return {
      ...question,
      status: (question.locksAt ?? Infinity) <= passedLock ? "locked" : question.status,
      pick: tap && !tap.refused ? tap.move.option : question.pick,
      delivery: tap && (tap.refused ? "notSaved" : "saving"),
    };
  });
  const counted = lines.filter(({ status }) => status !== "cancelled");
  const count = counted.filter((line) => line.pick).length;

  return (
    <div className="grid gap-4">
      <div className="flex items-center gap-4 font-bold tabular-nums">
        <div className="grid flex-1 gap-1.5">
          {t("prediction.picked", { count, total: counted.length })}
          <div className="h-2.5 overflow-hidden rounded-full bg-soft">
            <div
              className="h-full rounded-full bg-brand transition-[width]"
              style={{ width: `${(100 * count) / (counted.length || 1)}%` }}
            />
          </div>
        </div>
        <span className="pb-score flex items-center gap-1.5 rounded-full bg-soft px-3.5 py-1.5 text-lg">
          <Icon name="star" className="size-5 text-brand" />
          {t("prediction.points", { points: view.score })}
        </span>
      </div>
      <Sheet lines={lines} onPick={pick} t={t} language={language} />
    </div>
  );
}

export function Summary({ view, t, language }: SummaryProps<View, Text>): ReactNode {
  return (
    <Review title={t("prediction.review")}>
      <Sheet lines={view.questions} t={t} language={language} />
    </Review>
  );
}
