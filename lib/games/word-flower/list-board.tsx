import clsx from "clsx";
import type { ReactNode } from "react";
import type { Translate } from "@/lib/texts/catalogue";
import type { SummaryProps } from "@/lib/ui/play/board";
import { Icon } from "@/lib/ui/play/icon";
import type { PuzzleView } from "../puzzles/puzzle";
import type { Shown, ShownWord } from "./rules";
import type { Text } from "./texts";

const LIST = "flex flex-wrap content-start gap-1.5 text-sm font-bold";
const CHIP = "flex animate-pop items-center gap-1 rounded-full px-2.5 py-1";

function chipsOf(words: ShownWord[], t: Translate<Text>): ReactNode {
  return words.map(({ word, usesAll }) => (
    <li key={word} className={clsx(CHIP, usesAll ? "bg-gold text-black" : "bg-soft")}>
      {word}
      {usesAll && (
        <>
          <Icon name="star" className="size-4" />
          <span className="sr-only">{t("flower.usesAll")}</span>
        </>
      )}
    </li>
  ));
}

export function FoundWords({ view, t }: { view: Shown; t: Translate<Text> }): ReactNode {
  const { found, total, hints } = view;
  const progress = t("flower.progress", { found: found.length, total });
  return (
    <div className="pb-found grid content-start gap-2">
      <p className="font-bold">{progress}</p>
      <div className="h-2 overflow-hidden rounded-full bg-soft">
        <div
          className="h-full rounded-full bg-brand transition-[width]"
          style={{ width: `${(100 * found.length) / total}%` }}
        />
      </div>
      <ul aria-label={progress} className={clsx(LIST, "min-h-7")}>
        {hints.map((hint, at) => (
          <li
            key={at}
            className={clsx(
              CHIP,
              "tracking-widest outline-2 -outline-offset-2 outline-muted outline-dashed",
            )}
          >
            <bdi aria-hidden>{hint.start + "•".repeat(hint.length - 2)}</bdi>
            <span className="sr-only">{t("flower.hint", hint)}</span>
          </li>
        ))}
        {chipsOf(found.toReversed(), t)}
      </ul>
    </div>
  );
}

/** The board is gone too soon for a revealed list to be read there. */
export function Summary({ view, t }: SummaryProps<PuzzleView<Shown>, Text>): ReactNode {
  if (view.paused || !view.missed.length) return null;
  return (
    <section className="pb-missed grid gap-2 text-center">
      <h3 className="font-bold">{t("flower.missed")}</h3>
      <ul className={clsx(LIST, "justify-center")}>{chipsOf(view.missed, t)}</ul>
    </section>
  );
}
