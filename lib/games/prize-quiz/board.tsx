import { type ReactNode, useEffect, useState } from "react";
import { type BoardProps, useEnding } from "@/lib/ui/play/board";
import { Countdown } from "@/lib/ui/play/countdown";
import type { AnswerMove } from "../questions/config";
import { QuestionCard, Strip } from "../questions/question-board";
import type { ShownQuestion } from "../questions/shown";
import { useLastQuestion } from "../questions/use-last-question";
import type { View } from "./rules";
import type { Text } from "./texts";

/** Long enough to see the choice, and to keep a double tap off the next question. */
const HOLD_MS = 250;
const TIME_UP_MS = 1200;
const WARNING_MS = 5000;

/** True for a moment after a question has run out of time. */
function useTimeUp({ timedOut, question }: View): boolean {
  const index = question?.index ?? Infinity;
  const [toldAt, setToldAt] = useState<number>();
  useEffect(() => {
    if (!timedOut) return;
    const timer = setTimeout(() => setToldAt(index), TIME_UP_MS);
    return () => clearTimeout(timer);
  }, [timedOut, index]);
  return timedOut && toldAt !== index;
}

export function Board(board: BoardProps<View, AnswerMove, Text>): ReactNode {
  const { view, over, send, t } = board;
  const [held, setHeld] = useState<{ question: ShownQuestion; option: number }>();
  const lastShown = useLastQuestion(view.question);
  const question = held?.question ?? lastShown;
  const timeUp = useTimeUp(view);
  useEnding(board, view.timedOut && t("feedback.timeUp") ? TIME_UP_MS : HOLD_MS);
  if (!question) return null;

  const answer = async (move: AnswerMove): Promise<void> => {
    setHeld({ question, option: move.option });
    const [reply] = await Promise.all([send(move), new Promise((go) => setTimeout(go, HOLD_MS))]);
    if (reply.refused !== undefined || reply.view.question || reply.view.timedOut)
      setHeld(undefined);
  };

  return (
    <div className="grid gap-3">
      <Countdown
        key={board.deadline}
        clock={board}
        totalMs={view.questionMs}
        warningMs={Math.min(WARNING_MS, view.questionMs / 3)}
        restingMs={over && view.timedOut ? 0 : undefined}
        label={t("quiz.timeLeft")}
      />
      <Strip verdict={timeUp ? { tone: "timeUp", text: t("feedback.timeUp") } : undefined}>
        {t("quiz.progress", { number: question.index + 1, total: view.total })}
      </Strip>
      <QuestionCard
        key={question.index}
        question={question}
        markOf={(option) => (option === held?.option ? "chosen" : "open")}
        locked={Boolean(held) || over}
        onAnswer={answer}
        t={t}
      />
    </div>
  );
}
