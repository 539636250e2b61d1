import clsx from "clsx";
import { type ReactNode, useEffect, useRef } from "react";
import type { Translate } from "@/lib/texts/catalogue";
import { Icon } from "@/lib/ui/play/icon";
import { MoveButton } from "@/lib/ui/play/move-button";
import type { AnswerMove } from "./config";
import type { ShownQuestion } from "./shown";

const MARKS = {
  open: "border-line hover:border-brand hover:bg-soft active:scale-[0.98]",
  chosen: "border-brand bg-brand text-on-brand",
  right: "animate-pop border-good bg-good text-white",
  wrong: "animate-shake border-bad bg-bad text-white",
  faded: "border-line opacity-40",
};

export type Mark = keyof typeof MARKS;

interface Props {
  question: ShownQuestion;
  markOf(option: number): Mark;
  /** Taps are ignored, but the buttons keep the keyboard's focus. */
  locked: boolean;
  /** The chosen option stays chosen, and another may replace it. */
  changeable?: boolean;
  onAnswer(move: AnswerMove): void;
  t: Translate<"quiz.option">;
}

/** One question with its options. Key it by the question, so that each new one is announced. */
export function QuestionCard({
  question,
  markOf,
  locked,
  changeable,
  onAnswer,
  t,
}: Props): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const pictured = question.options.some(({ image }) => image);
  return (
    <div className="pb-question grid animate-rise gap-4">
      <h2
        ref={heading}
        tabIndex={-1}
        dir="auto"
        className="text-center text-2xl leading-tight font-extrabold text-balance wrap-anywhere sm:text-3xl"
      >
        {question.text}
      </h2>
      {question.image && (
        <img
          src={question.image}
          alt=""
          className="h-44 w-full rounded-2xl object-contain sm:h-60"
        />
      )}
      <div className={clsx("grid gap-2.5", pictured && "grid-cols-2")}>
        {question.options.map(({ text, image }, option) => {
          const mark = markOf(option);
          return (
            <MoveButton<AnswerMove>
              key={option}
              move={{ type: "answer", question: question.index, option }}
              onMove={(move) => locked || onAnswer(move)}
              aria-disabled={locked}
              aria-pressed={changeable && mark === "chosen"}
              aria-label={text ? undefined : t("quiz.option", { number: option + 1 })}
              data-mark={mark}
              className={clsx(
                "pb-option flex min-h-14 flex-wrap items-center gap-x-3 gap-y-2 rounded-2xl border-2 border-b-4 px-3 py-2 text-start text-lg leading-snug font-bold transition",
                MARKS[mark],
              )}
            >
              {image && (
                <img src={image} alt="" className="aspect-4/3 w-full rounded-xl object-cover" />
              )}
              <span
                aria-hidden
                className="grid size-8 shrink-0 place-items-center rounded-full bg-current/12 text-sm"
              >
                {mark === "right" ? (
                  <Icon name="check" />
                ) : mark === "wrong" ? (
                  <Icon name="cross" />
                ) : (
                  option + 1
                )}
              </span>
              <bdi className="min-w-0 flex-1 wrap-anywhere">{text}</bdi>
            </MoveButton>
          );
        })}
      </div>
    </div>
  );
}

const STRIPS = {
  right: { colours: "bg-good text-white", icon: "check" },
  wrong: { colours: "bg-bad text-white", icon: "cross" },
  timeUp: { colours: "bg-ink text-surface", icon: "clock" },
} as const;

export interface Verdict {
  tone: keyof typeof STRIPS;
  text: string;
}

export const verdictOn = (
  { correct }: { correct: boolean },
  t: Translate<"feedback.correct" | "feedback.wrong">,
): Verdict =>
  correct
    ? { tone: "right", text: t("feedback.correct") }
    : { tone: "wrong", text: t("feedback.wrong") };

/** The line above the question. It keeps its height, so nothing moves when a verdict replaces `children`. */
export function Strip({
  verdict,
  children,
}: {
  verdict?: Verdict;
  children: ReactNode;
}): ReactNode {
  const strip = verdict?.text ? STRIPS[verdict.tone] : undefined;
  return (
    <p
      role="status"
      className={clsx(
        "pb-strip flex min-h-10 items-center justify-center gap-2 rounded-xl px-3 text-center font-bold",
        strip ? `animate-pop text-lg ${strip.colours}` : "text-sm text-muted",
      )}
    >
      {strip && <Icon name={strip.icon} />}
      {strip ? verdict?.text : children}
    </p>
  );
}
