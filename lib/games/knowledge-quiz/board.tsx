import { type ReactNode, useState } from "react";
import { type BoardProps, useEnding } from "@/lib/ui/play/board";
import { Icon } from "@/lib/ui/play/icon";
import { playSound, SOUNDS } from "@/lib/ui/play/sound";
import { type Mark, verdictOn } from "../questions/question-board";
import { RaceScreen, timeUpMs } from "../questions/race-board";
import { useRace } from "../questions/use-race";
import type { Move, View } from "./rules";
import type { Text } from "./texts";

export function Board(board: BoardProps<View, Move, Text>): ReactNode {
  const { view, now, t } = board;
  const { question, held, respond } = useRace(board);
  const feedback = held?.until ? view.feedback : undefined;
  useEnding(board, view.timedOut ? timeUpMs(board) : view.feedback ? view.feedbackMs : 0);

  // A page that was posted as a form cannot hold the old question, so its verdict stands over the next.
  const [arrivedWith] = useState(now < view.resumesAt ? view : undefined);
  const postedFeedback = view === arrivedWith && !held ? view.feedback : undefined;

  async function onMove(move: Move): Promise<void> {
    const verdict = (await respond(move))?.feedback;
    if (verdict && view.sound) playSound(verdict.correct ? SOUNDS.right : SOUNDS.wrong);
  }

  function markOf(option: number): Mark {
    if (option === held?.option) return !feedback ? "chosen" : feedback.correct ? "right" : "wrong";
    if (feedback?.rightOption === undefined) return "open";
    return option === feedback.rightOption ? "right" : "faded";
  }

  const shownFeedback = feedback ?? postedFeedback;

  return (
    <>
      <RaceScreen
        board={board}
        question={question}
        locked={Boolean(held)}
        verdict={shownFeedback && verdictOn(shownFeedback, t)}
        markOf={markOf}
        onMove={onMove}
      >
        <span
          key={view.score}
          className="pb-score flex animate-pop items-center gap-1.5 rounded-full bg-soft px-3.5 py-1 text-xl"
        >
          <Icon name="star" className="size-5 text-brand" />
          <span className="sr-only">{t("quiz.score")}</span>
          {view.score}
        </span>
      </RaceScreen>
      <p role="status" className={postedFeedback ? "mt-3 text-center text-muted" : "sr-only"}>
        {shownFeedback?.rightText && t("feedback.rightAnswer", { answer: shownFeedback.rightText })}
      </p>
    </>
  );
}
