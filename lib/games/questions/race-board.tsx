import type { ReactNode } from "react";
import type { BoardProps } from "@/lib/ui/play/board";
import { buttonClass } from "@/lib/ui/play/button";
import { Countdown } from "@/lib/ui/play/countdown";
import { MoveButton } from "@/lib/ui/play/move-button";
import type { AnswerMove, SkipMove } from "./config";
import { type Mark, QuestionCard, Strip, type Verdict } from "./question-board";
import type { RaceView } from "./race";
import type { ShownQuestion } from "./shown";
import type { QuestionText } from "./texts";

type RaceText = Extract<QuestionText, `quiz.${string}` | "feedback.timeUp">;

interface Props {
  board: BoardProps<RaceView, never, RaceText>;
  question?: ShownQuestion;
  locked: boolean;
  verdict?: Verdict;
  markOf(option: number): Mark;
  onMove(move: AnswerMove | SkipMove): void;
  /** Shown opposite the time. */
  children?: ReactNode;
}

/** How long the strip says that time is up: not at all when staff have hidden that text. */
export const timeUpMs = ({ t }: Props["board"]): number => (t("feedback.timeUp") ? 1400 : 0);

export function RaceScreen({
  board,
  question,
  locked,
  verdict,
  markOf,
  onMove,
  children,
}: Props): ReactNode {
  const { view, over, t } = board;
  return (
    <div className="grid gap-3">
      <Countdown
        clock={board}
        totalMs={view.totalMs}
        warningMs={view.warningMs}
        restingMs={view.restingMs}
        label={t("quiz.timeLeft")}
      >
        {children}
      </Countdown>
      <Strip verdict={view.timedOut ? { tone: "timeUp", text: t("feedback.timeUp") } : verdict}>
        {question && t("quiz.progress", { number: question.index + 1, total: view.total })}
      </Strip>
      {question && (
        <QuestionCard
          key={question.index}
          question={question}
          markOf={markOf}
          locked={locked || over}
          onAnswer={onMove}
          t={t}
        />
      )}
      {question && view.skip && (
        <MoveButton<SkipMove>
          move={{ type: "skip", question: question.index }}
          onMove={onMove}
          aria-disabled={locked || over}
          className={buttonClass("quiet", "justify-self-center px-8")}
        >
          {t("quiz.skip")}
        </MoveButton>
      )}
    </div>
  );
}
