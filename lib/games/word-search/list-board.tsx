import clsx from "clsx";
import type { ReactNode } from "react";
import type { Translate } from "@/lib/texts/catalogue";
import { Icon } from "@/lib/ui/play/icon";
import { colourOf } from "./grid-board";
import { type Line, lineKey, textOn } from "./lines";
import type { Shown } from "./rules";
import type { Text } from "./texts";

interface Props {
  view: Shown;
  t: Translate<Text>;
}

const LIST = "flex flex-wrap content-start justify-center gap-1.5 text-sm font-bold";
const CHIP = "rounded-full border-2 px-2 py-0.5";

export function WordsToFind({ view: { words, lines, hints }, t }: Props): ReactNode {
  return (
    <ul aria-label={t("search.words")} className={clsx("pb-word-list", LIST)}>
      {words.map((word, at) => {
        const line = lines.find(({ word }) => word === at);
        const look = line
          ? "border-transparent bg-ink/10 line-through"
          : hints.some(({ word }) => word === at)
            ? "border-dotted border-ink"
            : "border-line";
        return (
          <li
            key={at}
            className={clsx(CHIP, look)}
            style={line && !line.revealed ? { background: colourOf(at) } : undefined}
          >
            <bdi>{word}</bdi>
            {line && (
              <span className="sr-only">
                {" "}
                {t(line.revealed ? "puzzle.revealed" : "search.isFound")}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** A contest entry so far: the letters under each line, right or wrong. */
export function MarkedLines({
  view,
  t,
  onRemove,
}: Props & { onRemove(line: Line): void }): ReactNode {
  return (
    <div className={clsx("pb-marked border-t-2 border-line pt-3 empty:hidden", LIST)}>
      {view.lines.map((line) => {
        const word = textOn(view.grid, line);
        return (
          <button
            key={lineKey(line)}
            type="button"
            aria-label={t("search.unmark", { word })}
            className="flex min-h-9 items-center gap-1 rounded-full bg-soft px-3"
            onClick={() => onRemove(line)}
          >
            <bdi>{word}</bdi>
            <Icon name="cross" className="size-4" />
          </button>
        );
      })}
    </div>
  );
}
