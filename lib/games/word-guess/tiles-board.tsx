import clsx from "clsx";
import type { ReactNode } from "react";
import type { Translate } from "@/lib/texts/catalogue";
import { Icon } from "@/lib/ui/play/icon";
import { graphemesOf } from "../puzzles/letters";
import type { Mark, MarkedGuess } from "./marks";
import type { Text } from "./texts";

/** A square with a tick, a circle, and a faint square: the shapes say as much as the colours. */
export const LOOKS: Record<Mark, string> = {
  correct: "rounded-[18%] bg-good text-white",
  present: "rounded-full bg-gold text-black",
  absent: "rounded-[18%] bg-ink/10 text-muted",
};

export const TICK = (
  <Icon name="check" className="absolute end-[4%] top-[4%] size-[max(0.65rem,28%)]" />
);

const ROW = "grid auto-cols-fr grid-flow-col gap-1.5";
const TILE = "pb-tile relative grid aspect-square min-w-0 place-items-center";
const FLIP = "transition-transform duration-300 motion-reduce:transition-none starting:rotate-x-90";

export const inWords = ({ word, marks }: MarkedGuess, t: Translate<Text>): string =>
  graphemesOf(word)
    .map((letter, at) => `${letter}: ${t(`guess.${marks[at]!}`)}`)
    .join(", ");

export function MarkedRow({ guess, t }: { guess: MarkedGuess; t: Translate<Text> }): ReactNode {
  return (
    <div role="img" aria-label={inWords(guess, t)} className={ROW}>
      {graphemesOf(guess.word).map((letter, at) => (
        <span
          key={at}
          className={clsx(TILE, LOOKS[guess.marks[at]!], FLIP)}
          style={{ transitionDelay: `${at * 90}ms` }}
        >
          {letter}
          {guess.marks[at] === "correct" && TICK}
        </span>
      ))}
    </div>
  );
}

interface Props {
  letters?: string[];
  length: number;
  /** Marks the tile that the next letter goes in. */
  active?: boolean;
}

export function OpenRow({ letters = [], length, active }: Props): ReactNode {
  return (
    <div className={ROW}>
      {Array.from({ length }, (_, at) => (
        <span
          key={at}
          className={clsx(
            TILE,
            "rounded-[18%] border-2",
            letters[at]
              ? "animate-pop border-muted"
              : active && at === letters.length
                ? "border-brand bg-soft"
                : "border-line",
          )}
        >
          {letters[at]}
        </span>
      ))}
    </div>
  );
}
