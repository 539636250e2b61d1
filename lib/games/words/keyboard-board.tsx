import clsx from "clsx";
import type { ReactNode } from "react";
import type { Translate } from "@/lib/texts/catalogue";
import { Glyph, Key } from "./key-board";
import type { WordText } from "./texts";
import type { Typist } from "./use-typing";

export interface KeyLook {
  className: string;
  /** What the look means, in words. */
  note: string;
  badge?: ReactNode;
}

interface Props {
  label: string;
  rows: string[];
  typist: Typist;
  lookOf(letter: string): KeyLook | undefined;
  t: Translate<WordText>;
}

const PLAIN = "rounded-lg bg-line hover:brightness-95";

/** Keys keep their places in every language, so the rows always run from the left. */
export function Keyboard({ label, rows, typist, lookOf, t }: Props): ReactNode {
  const width = `${100 / Math.max(...rows.map(({ length }) => length))}%`;
  return (
    <div
      role="group"
      aria-label={label}
      dir="ltr"
      className="pb-keyboard mx-auto grid w-full max-w-lg gap-1.5"
    >
      {rows.map((row, at) => (
        <div
          key={row}
          className={clsx(
            "flex justify-center gap-[3px] text-lg *:min-w-0 sm:gap-1.5",
            rows.length > 3 ? "h-11" : "h-12",
          )}
        >
          {at === rows.length - 1 && (
            <Key
              aria-label={t("words.delete")}
              className={clsx(PLAIN, "grow basis-9")}
              onClick={typist.erase}
            >
              <Glyph name="erase" />
            </Key>
          )}
          {[...row].map((letter) => {
            const look = lookOf(letter);
            return (
              <Key
                key={letter}
                aria-label={look && `${letter}, ${look.note}`}
                className={look?.className ?? PLAIN}
                style={{ flexBasis: `calc(${width} - 3px)` }}
                onClick={() => typist.type([letter])}
              >
                {letter}
                {look?.badge}
              </Key>
            );
          })}
          {at === rows.length - 1 && (
            <Key
              aria-label={t("words.enter")}
              className="grow basis-9 rounded-lg bg-brand text-on-brand"
              onClick={typist.enter}
            >
              <Glyph name="enter" />
            </Key>
          )}
        </div>
      ))}
    </div>
  );
}
