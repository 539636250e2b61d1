import clsx from "clsx";
import type { ReactNode } from "react";
import { spell } from "../letter-grid/geometry";
import { GridBoard } from "../letter-grid/grid-board";
import { type GridProps, type Solver, useSolver } from "../letter-grid/use-solver";
import { graphemesOf } from "../puzzles/letters";
import { puzzleBoard } from "../puzzles/puzzle-board";
import type { View } from "./rules";

type Listed = View["words"][number] & { isIn: boolean };

/** Each word in the grid strikes off one in the list, which may hold it twice. */
function struckOff({ words, plan }: View, { letterAt }: Solver): Listed[] {
  const letters = plan.squares.map((_, cell) => letterAt(cell) || " ");
  const written = plan.lines.map(({ cells }) => spell(cells, letters));
  return words.map((listed) => {
    const at = written.indexOf(listed.word);
    if (at >= 0) written.splice(at, 1);
    return { ...listed, isIn: at >= 0 };
  });
}

/** Puts a word in the chosen place, or takes it out again. Letters that others need stay. */
function toggleWord(solver: Solver, word: string): void {
  const { line, letterAt, board } = solver;
  if (!line) return;
  if (line.cells.map(letterAt).join("") !== word)
    return solver.write(line.cells, graphemesOf(word));
  const crossing = board.view.plan.lines.filter((other) => other !== line && solver.isFull(other));
  solver.write(
    line.cells.filter((cell) => !crossing.some(({ cells }) => cells.includes(cell))),
    [],
  );
}

function Choices({ solver, words }: { solver: Solver; words: Listed[] }): ReactNode {
  const written = solver.line?.cells.map(solver.letterAt).join("");
  return (
    <div className="flex max-h-36 min-h-22 flex-wrap content-center-safe justify-center gap-1 overflow-y-auto p-0.5">
      {words.map(({ word, isIn }, index) => (
        <button
          key={index}
          type="button"
          aria-pressed={word === written}
          className={clsx(
            "min-h-10 rounded-xl border-2 border-line bg-surface px-2 text-sm font-bold wrap-anywhere aria-pressed:border-brand aria-pressed:bg-brand aria-pressed:text-on-brand",
            isIn && word !== written && "text-muted line-through",
          )}
          onClick={() => toggleWord(solver, word)}
        >
          {word}
        </button>
      ))}
    </div>
  );
}

function KrissKross(board: GridProps<View>): ReactNode {
  const { view, t } = board;
  const solver = useSolver(board);
  const words = struckOff(view, solver);
  const ofLength = (count?: number): Listed[] => words.filter(({ length }) => length === count);

  return (
    <GridBoard
      tapsWords
      solver={solver}
      banner={<Choices solver={solver} words={ofLength(solver.line?.cells.length)} />}
    >
      <div className="columns-[7.5rem] gap-4">
        {[...new Set(words.map(({ length }) => length))].map((count) => (
          <section key={count} className="mb-4 break-inside-avoid">
            <h2 className="mb-1 border-b-2 border-line pb-1 text-sm font-bold text-muted">
              {t("grid.length", { count })}
            </h2>
            <ul className="font-semibold tracking-wide break-words">
              {ofLength(count).map(({ word, isIn }, index) => (
                <li key={index} className={clsx(isIn && "text-muted line-through")}>
                  {word}
                  {isIn && <span className="sr-only">, {t("grid.filled")}</span>}
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </GridBoard>
  );
}

export const Board = puzzleBoard(KrissKross);
