import clsx from "clsx";
import type { ReactNode } from "react";
import type { Translate } from "@/lib/texts/catalogue";
import { Icon } from "@/lib/ui/play/icon";
import { pageOf } from "./page";
import type { SheetQuestion } from "./rules";
import type { Text } from "./texts";

const LOOKS = {
  open: { colours: "border-line hover:bg-soft" },
  answered: { colours: "border-brand bg-brand text-on-brand", word: "quiz.answered" },
  right: { colours: "border-good bg-good text-white", word: "feedback.correct", icon: "check" },
  wrong: { colours: "border-bad bg-bad text-white", word: "feedback.wrong", icon: "cross" },
} as const;

function lookOf({ chosen, feedback }: SheetQuestion): (typeof LOOKS)[keyof typeof LOOKS] {
  if (feedback) return feedback.correct ? LOOKS.right : LOOKS.wrong;
  return chosen === undefined ? LOOKS.open : LOOKS.answered;
}

interface Props {
  questions: SheetQuestion[];
  current: number;
  total: number;
  onOpen(index: number): void;
  t: Translate<Text>;
}

export function QuestionIndex({ questions, current, total, onOpen, t }: Props): ReactNode {
  const page = pageOf(current, total);
  const listed = questions.filter(({ index }) => page.includes(index));
  return (
    <nav
      aria-label={t("quiz.allQuestions")}
      className="flex flex-wrap justify-center gap-1.5 noscript:hidden"
    >
      {listed.map((question) => {
        const { index } = question;
        const look = lookOf(question);
        const place = t("quiz.progress", { number: index + 1, total });
        return (
          <button
            key={index}
            type="button"
            aria-label={"word" in look ? `${place}: ${t(look.word)}` : place}
            aria-current={index === current && "step"}
            onClick={() => onOpen(index)}
            className={clsx(
              "flex h-11 min-w-11 items-center justify-center rounded-xl border-2 px-1 font-bold tabular-nums transition",
              look.colours,
              index === current && "ring-2 ring-ink ring-offset-1 ring-offset-surface",
            )}
          >
            {"icon" in look ? <Icon name={look.icon} /> : index + 1}
          </button>
        );
      })}
    </nav>
  );
}
