import { type ReactNode, useState } from "react";
import type { Translate } from "@/lib/texts/catalogue";
import type { SummaryProps } from "@/lib/ui/play/board";
import { Button, buttonClass } from "@/lib/ui/play/button";
import { Icon } from "@/lib/ui/play/icon";
import { MoveButton } from "@/lib/ui/play/move-button";
import { PuzzleBar } from "../puzzles/bar-board";
import type { PuzzleView } from "../puzzles/puzzle";
import { puzzleBoard, type PuzzleProps } from "../puzzles/puzzle-board";
import type { AnswerMove } from "../questions/config";
import { type Mark, QuestionCard, Strip, verdictOn } from "../questions/question-board";
import { Review } from "../questions/review-board";
import { QuestionIndex } from "./index-board";
import type { Move, SheetQuestion, Shown } from "./rules";
import type { Text } from "./texts";

const isOpen = ({ chosen }: SheetQuestion): boolean => chosen === undefined;

function markOf({ chosen, feedback }: SheetQuestion, option: number): Mark {
  if (!feedback) return option === chosen ? "chosen" : "open";
  if (option === chosen) return feedback.correct ? "right" : "wrong";
  return option === feedback.rightOption ? "right" : "faded";
}

function rightAnswer({ options, chosen, feedback }: SheetQuestion, t: Translate<Text>): string {
  const option = feedback?.rightOption ?? chosen!;
  const answer = options[option]!.text || t("quiz.option", { number: option + 1 });
  return t("feedback.rightAnswer", { answer });
}

function Quiz(board: PuzzleProps<Shown, Move, Text>): ReactNode {
  const { view, over, send, t } = board;
  const { questions, total, firstOpen, contest } = view;
  const [wanted, setWanted] = useState((questions.find(isOpen) ?? questions.at(-1)!).index);
  const [sending, setSending] = useState<AnswerMove>();
  const onPage = (index?: number): SheetQuestion | undefined =>
    questions.find((question) => question.index === index);
  const saved = onPage(wanted) ?? questions[0]!;
  const current = saved.index;
  const question = sending?.question === current ? { ...saved, chosen: sending.option } : saved;
  const { feedback } = question;
  // After the last question comes the first that was passed over.
  const next = current + 1 < total ? current + 1 : firstOpen;

  async function open(index: number): Promise<void> {
    if (onPage(index) || !(await send({ type: "open", question: index })).refused) setWanted(index);
  }

  async function answer(move: AnswerMove): Promise<void> {
    setSending(move);
    await send(move);
    setSending((latest) => (latest === move ? undefined : latest));
  }

  return (
    <div className="grid gap-3">
      <PuzzleBar board={board}>
        {view.score === undefined ? (
          <span className="text-sm text-muted">
            {t("quiz.answeredCount", { count: view.answered, total })}
          </span>
        ) : (
          <span className="pb-score flex items-center gap-1.5 text-xl">
            <Icon name="star" className="size-5 text-brand" />
            <span className="sr-only">{t("puzzle.score")}</span>
            {view.score}
          </span>
        )}
      </PuzzleBar>
      <Strip verdict={feedback && verdictOn(feedback, t)}>
        {t("quiz.progress", { number: current + 1, total })}
      </Strip>
      <QuestionCard
        key={current}
        question={question}
        markOf={(option) => markOf(question, option)}
        locked={over || !(contest || isOpen(question))}
        changeable={contest || undefined}
        onAnswer={answer}
        t={t}
      />
      <div role="status">
        {feedback?.correct === false && <p className="sr-only">{rightAnswer(question, t)}</p>}
        {feedback?.explanation && (
          <p
            dir="auto"
            className="animate-rise rounded-2xl bg-soft p-4 text-lg leading-snug whitespace-pre-line wrap-anywhere"
          >
            {feedback.explanation}
          </p>
        )}
      </div>
      <div className="mb-2 grid grid-cols-2 gap-2.5 noscript:hidden">
        <Button disabled={current === 0} onClick={() => open(current - 1)}>
          {t("quiz.previous")}
        </Button>
        <Button
          look={isOpen(question) ? "secondary" : "primary"}
          className="min-h-14 text-base!"
          disabled={next === undefined || next === current}
          onClick={() => open(next!)}
        >
          {t("quiz.next")}
        </Button>
      </div>
      {firstOpen !== undefined && !questions.some(isOpen) && (
        <MoveButton<Move>
          move={{ type: "open", question: firstOpen }}
          onMove={() => open(firstOpen)}
          className={buttonClass("primary", "hidden! noscript:inline-flex!")}
        >
          {t("quiz.next")}
        </MoveButton>
      )}
      <QuestionIndex
        questions={questions}
        current={current}
        total={total}
        onOpen={setWanted}
        t={t}
      />
    </div>
  );
}

export const Board = puzzleBoard(Quiz);

/** The last answer ends the quiz, so its explanation is read here, with all the others. */
export function Summary({ view, t }: SummaryProps<PuzzleView<Shown>, Text>): ReactNode {
  const marked = view.paused ? [] : view.questions.filter(({ feedback }) => feedback);
  if (marked.length === 0) return null;
  return (
    <Review title={t("quiz.review")}>
      <ol className="divide-y divide-line">
        {marked.map((question) => {
          const { correct, explanation } = question.feedback!;
          return (
            <li key={question.index} className="flex items-start gap-3 py-3">
              <span className={`rounded-full p-1 text-white ${correct ? "bg-good" : "bg-bad"}`}>
                <Icon name={correct ? "check" : "cross"} className="size-4" />
                <span className="sr-only">{verdictOn({ correct }, t).text}</span>
              </span>
              <div className="grid min-w-0 gap-1 wrap-anywhere">
                <bdi className="font-bold">{question.text}</bdi>
                <p>{rightAnswer(question, t)}</p>
                {explanation && <bdi className="text-muted">{explanation}</bdi>}
              </div>
            </li>
          );
        })}
      </ol>
    </Review>
  );
}
