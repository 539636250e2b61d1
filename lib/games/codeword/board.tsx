import clsx from "clsx";
import type { ReactNode } from "react";
import { GridBoard, keepFocus } from "../letter-grid/grid-board";
import { type GridProps, useSolver } from "../letter-grid/use-solver";
import { puzzleBoard } from "../puzzles/puzzle-board";
import type { View } from "./rules";
import type { Text } from "./texts";

function Codeword(board: GridProps<View, Text>): ReactNode {
  const { view, t } = board;
  const solver = useSolver(board);
  const { cursor, line, letterAt } = solver;
  const numberAt = (cell: number): number => view.code.indexOf(view.homes[cell]!) + 1;
  const letters = view.code.map(letterAt);
  const isRepeated = (letter: string): boolean =>
    letter !== "" && letters.indexOf(letter) !== letters.lastIndexOf(letter);
  const repeated = letters.find(isRepeated);

  return (
    <GridBoard
      solver={solver}
      labelAt={(cell) => String(numberAt(cell))}
      notice={repeated && t("codeword.twice", { letter: repeated })}
      banner={
        <p dir={view.plan.dir} className="flex flex-wrap justify-center gap-1">
          {line?.cells.map((cell) => (
            <span
              key={cell}
              className={clsx(
                "grid h-8 w-5 place-items-center border-b-[3px]",
                letterAt(cell) ? "text-xl font-bold" : "text-sm text-muted",
                cell === cursor.cell ? "border-ink" : "border-line",
              )}
            >
              {letterAt(cell) || numberAt(cell)}
            </span>
          ))}
        </p>
      }
    >
      <section>
        <h2 className="mb-2 font-bold">{t("codeword.code")}</h2>
        <div className="grid grid-cols-[repeat(auto-fill,minmax(2.5rem,1fr))] gap-1">
          {view.code.map((home, index) => (
            <button
              key={home}
              type="button"
              aria-label={`${t("codeword.number", { number: index + 1 })}: ${letters[index] || t("puzzle.empty")}`}
              aria-current={home === view.homes[cursor.cell]}
              className="grid h-13 rounded-lg border-2 border-line not-print:aria-[current=true]:border-brand not-print:aria-[current=true]:bg-soft"
              onMouseDown={keepFocus}
              onClick={() => {
                solver.goTo({ ...cursor, cell: home });
                solver.inputRef.current?.focus();
              }}
            >
              <span className="text-xs text-muted">{index + 1}</span>{" "}
              <span
                className={clsx(
                  "h-7 text-lg font-bold",
                  isRepeated(letters[index]!) && "underline decoration-bad decoration-wavy",
                )}
              >
                {letters[index]}
              </span>
            </button>
          ))}
        </div>
      </section>
    </GridBoard>
  );
}

export const Board = puzzleBoard(Codeword);
