import clsx from "clsx";
import { type ReactNode, useEffect, useRef } from "react";
import type { Translate } from "@/lib/texts/catalogue";
import { type Line, sameCell } from "./lines";
import type { Shown } from "./rules";
import type { Text } from "./texts";
import type { Selection } from "./use-selection";

/** Hues a golden angle apart, counted from the brand's, so that neighbours differ. */
export const colourOf = (word: number): string =>
  `oklch(from var(--pb-brand) 0.72 0.17 calc(h + ${word * 137.5}) / 0.42)`;

function Stroke({
  line: { from, to },
  className,
  colour,
}: {
  line: Line;
  className: string;
  colour?: string;
}): ReactNode {
  return (
    <line
      y1={from[0]}
      x1={from[1]}
      y2={to[0]}
      x2={to[1]}
      className={className}
      style={{ stroke: colour }}
    />
  );
}

interface Props {
  view: Shown;
  rightToLeft: boolean;
  selection: Selection;
  /** Lines that the server has yet to answer. */
  sent: Line[];
  t: Translate<Text>;
}

function Lines({ view: { grid, lines, hints }, rightToLeft, selection, sent }: Props): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox={`-0.5 -0.5 ${grid[0]?.length ?? 0} ${grid.length}`}
      strokeWidth={0.78}
      strokeLinecap="round"
      className={clsx("absolute inset-0 size-full fill-none", rightToLeft && "-scale-x-100")}
    >
      {lines.map((line, at) => (
        <Stroke
          key={at}
          line={line}
          className={line.revealed ? "stroke-ink/15" : "stroke-brand/25"}
          colour={line.revealed || line.word === undefined ? undefined : colourOf(line.word)}
        />
      ))}
      {[...sent, ...(selection.line ? [selection.line] : [])].map((line, at) => (
        <Stroke key={at} line={line} className="stroke-brand/35" />
      ))}
      {hints.map(({ word, at: [row, col] }) => (
        <circle
          key={word}
          cy={row}
          cx={col}
          r={0.44}
          strokeWidth={0.08}
          strokeDasharray="0.1 0.176"
          className="stroke-ink"
        />
      ))}
      {selection.line && (
        <circle
          cy={selection.line.from[0]}
          cx={selection.line.from[1]}
          r={0.42}
          strokeWidth={0.08}
          className="stroke-brand"
        />
      )}
    </svg>
  );
}

export function LetterGrid(props: Props): ReactNode {
  const { view, rightToLeft, selection, t } = props;
  const { cursor, anchor } = selection;
  const root = useRef<HTMLDivElement>(null);
  const cursorCell = useRef<HTMLDivElement>(null);
  const cols = view.grid[0]?.length ?? 0;

  useEffect(() => {
    if (root.current?.contains(document.activeElement)) cursorCell.current?.focus();
  }, [cursor]);

  return (
    <div
      className="pb-letter-grid @container relative mx-auto w-full rounded-2xl bg-soft/60"
      style={{ maxWidth: `min(${cols * 3.25}rem, max(22rem, 72svh))` }}
    >
      <Lines {...props} />
      <div
        ref={root}
        role="grid"
        aria-label={t("search.grid")}
        dir={rightToLeft ? "rtl" : "ltr"}
        className="relative cursor-pointer touch-pinch-zoom leading-none font-bold select-none"
        style={{ fontSize: `${(cols > 14 ? 66 : 56) / cols}cqw` }}
        {...selection.handlers}
      >
        {view.grid.map((letters, row) => (
          <div key={row} role="row" className="grid auto-cols-[minmax(0,1fr)] grid-flow-col">
            {letters.map((letter, col) => {
              const isCursor = sameCell(cursor, [row, col]);
              return (
                <div
                  key={col}
                  ref={isCursor ? cursorCell : undefined}
                  role="gridcell"
                  tabIndex={isCursor ? 0 : -1}
                  aria-selected={Boolean(anchor && sameCell(anchor, [row, col]))}
                  className="grid aspect-square place-items-center rounded-full -outline-offset-2!"
                  // A screen reader clicks without a pointer.
                  onClick={({ detail }) => detail === 0 && selection.pick([row, col])}
                >
                  {letter}
                </div>
              );
            })}
          </div>
        ))}
      </div>
    </div>
  );
}
