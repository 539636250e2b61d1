import clsx from "clsx";
import type { ReactNode } from "react";
import type { Translate } from "@/lib/texts/catalogue";
import { Icon } from "@/lib/ui/play/icon";
import { MoveButton } from "@/lib/ui/play/move-button";
import type { Move } from "./config";
import type { ShownOption, ShownPrediction } from "./shown";
import type { Text } from "./texts";

const TILE =
  "pb-option relative flex min-h-12 flex-col items-center justify-center gap-0.5 rounded-xl border-2 px-1.5 py-1.5 text-center leading-tight font-bold wrap-anywhere";

const SCORE_LENGTH = 5;
const NARROW_WORD = 9;

const isScoreSheet = (options: ShownOption[]): boolean =>
  options.filter(({ text, image }) => !image && text.length <= SCORE_LENGTH).length > 6;

/** As many columns as a phone can show without breaking a word. */
function columnsFor(options: ShownOption[]): string {
  if (isScoreSheet(options)) return "grid-cols-4";
  if (options.length !== 3) return "grid-cols-2";
  const narrow = options.every(({ text }) =>
    text.split(" ").every((word) => word.length <= NARROW_WORD),
  );
  return narrow ? "grid-cols-3" : "@md:grid-cols-3";
}

const spanFor = (options: ShownOption[], { text }: ShownOption): string | false =>
  text.length > SCORE_LENGTH && isScoreSheet(options) && "col-span-full";

function Face({ option, name }: { option: ShownOption; name: string }): ReactNode {
  return (
    <>
      {option.image && (
        <img
          src={option.image}
          alt={option.text ? "" : name}
          className="h-16 w-full rounded-lg object-contain"
        />
      )}
      <bdi>{option.text}</bdi>
    </>
  );
}

interface Props {
  question: ShownPrediction;
  t: Translate<Text>;
}

export function OpenOptions({
  question: { id, options, pick },
  onPick,
  t,
}: Props & { onPick(move: Move): void }): ReactNode {
  return (
    <div className={clsx("grid gap-2", columnsFor(options))}>
      {options.map((option, position) => (
        <MoveButton<Move>
          key={option.id}
          move={{ type: "predict", question: id, option: option.id }}
          onMove={onPick}
          aria-pressed={option.id === pick}
          className={clsx(
            TILE,
            "border-b-4 transition active:scale-[0.97]",
            spanFor(options, option),
            option.id === pick
              ? "border-brand bg-brand text-on-brand"
              : "border-line hover:border-brand hover:bg-soft",
          )}
        >
          <Face option={option} name={t("quiz.option", { number: position + 1 })} />
          {option.id === pick && (
            <span className="absolute -end-1.5 -top-2 animate-pop rounded-full bg-ink p-0.5 text-surface">
              <Icon name="check" className="size-4" />
            </span>
          )}
        </MoveButton>
      ))}
    </div>
  );
}

export function LockedOptions({ question: { options, pick }, t }: Props): ReactNode {
  return (
    <ul className={clsx("grid gap-2", columnsFor(options))}>
      {options.map((option, position) => (
        <li
          key={option.id}
          className={clsx(
            TILE,
            "overflow-hidden pb-2.5",
            spanFor(options, option),
            option.correct
              ? "border-good bg-good text-white"
              : option.id === pick
                ? "border-brand bg-soft"
                : "border-line text-muted",
          )}
        >
          <Face option={option} name={t("quiz.option", { number: position + 1 })} />
          <span className="flex flex-wrap items-center justify-center gap-x-1 text-sm font-semibold whitespace-nowrap">
            {option.correct && <Icon name="check" className="size-4" />}
            {option.share !== undefined && <span aria-hidden>{option.share}%</span>}
          </span>
          {option.id === pick && <span className="text-xs">{t("prediction.yourPick")}</span>}
          {option.correct && <span className="sr-only">{t("prediction.result")}</span>}
          {option.share !== undefined && (
            <>
              <span className="sr-only">{t("prediction.share", { percent: option.share })}</span>
              <span
                className="absolute start-0 bottom-0 h-1.5 bg-current opacity-50"
                style={{ width: `${option.share}%` }}
              />
            </>
          )}
        </li>
      ))}
    </ul>
  );
}
