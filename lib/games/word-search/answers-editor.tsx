import type { ReactNode } from "react";
import type { Language } from "@/lib/texts/catalogue";
import { directionOfLetters } from "../puzzles/letters";
import type { Config } from "./config";
import { searchOf } from "./hidden-words";

/** Shows staff where the words lie, so that they know which letters are only filler. */
export function AnswerKey({ game, language }: { game: Config; language: Language }): ReactNode {
  const { grid, hidden } = searchOf(game, language);
  if (grid.length === 0) return null;
  const cols = Math.max(...grid.map(({ length }) => length));
  const rightToLeft = directionOfLetters(grid.flat().join("")) === "rtl";
  const xOf = (col: number): number => (rightToLeft ? cols - 1 - col : col);
  return (
    <svg
      role="img"
      aria-label={`The grid, with ${hidden.length} of its words marked`}
      viewBox={`-0.5 -0.5 ${cols} ${grid.length}`}
      className="max-h-96 w-full rounded-lg bg-canvas p-2"
    >
      <g strokeWidth={0.76} strokeLinecap="round" className="stroke-brand/20">
        {hidden.map(({ word, line: { from, to } }) => (
          <line key={word} y1={from[0]} x1={xOf(from[1])} y2={to[0]} x2={xOf(to[1])} />
        ))}
      </g>
      <g fontSize={0.55} textAnchor="middle" className="fill-ink font-semibold">
        {grid.map((letters, row) =>
          letters.map((letter, col) => (
            <text key={col} x={xOf(col)} y={row} dominantBaseline="central">
              {letter}
            </text>
          )),
        )}
      </g>
    </svg>
  );
}
