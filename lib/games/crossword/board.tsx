import clsx from "clsx";
import { type ReactNode, useEffect, useRef } from "react";
import { lineAt } from "../letter-grid/cursor";
import type { Direction } from "../letter-grid/geometry";
import { GridBoard, Toggle } from "../letter-grid/grid-board";
import { type GridProps, type Solver, useSolver } from "../letter-grid/use-solver";
import { puzzleBoard } from "../puzzles/puzzle-board";
import type { View } from "./rules";

interface ListProps {
  solver: Solver;
  clues: View["clues"];
  direction: Direction;
}

function ClueList({ solver, clues, direction }: ListProps): ReactNode {
  const { board, cursor } = solver;
  const { plan } = board.view;
  const here = lineAt(plan, { ...cursor, direction });
  const firstCell = here?.cells[0];
  const list = useRef<HTMLOListElement>(null);

  // Only the list scrolls: `scrollIntoView` would carry the page away from the grid.
  useEffect(() => {
    const item = list.current?.querySelector<HTMLElement>("[data-here]");
    if (item) list.current?.scrollTo({ top: item.offsetTop - list.current.clientHeight / 3 });
  }, [firstCell]);

  return (
    <section className="min-w-0">
      <h2 className="border-b-2 border-line px-2 pb-1 font-bold">{board.t(`grid.${direction}`)}</h2>
      <ol
        ref={list}
        className="relative overflow-y-auto p-1 not-print:@3xl:max-h-[max(24rem,100svh-14rem)]"
      >
        {plan.lines.map((line, index) => {
          const { number, text } = clues[index]!;
          if (line.direction !== direction || !text) return null;
          const isFull = solver.isFull(line);
          return (
            <li key={index} data-here={line === here || undefined} className="break-inside-avoid">
              <button
                type="button"
                aria-current={line === solver.line}
                className={clsx(
                  "flex w-full gap-2 rounded-lg border-s-4 border-transparent px-1 text-start leading-snug not-print:min-h-11 not-print:py-2.5 not-print:aria-[current=true]:bg-soft not-print:@3xl:min-h-0 not-print:@3xl:py-1.5 print:text-[10pt]",
                  line === here && !board.over && "not-print:border-brand",
                  isFull && "text-muted",
                )}
                onClick={() => {
                  solver.select(line);
                  solver.inputRef.current?.focus();
                }}
              >
                <b className={clsx("min-w-5 text-end tabular-nums", isFull && "line-through")}>
                  {number}
                </b>{" "}
                <span dir="auto" className="min-w-0 break-words">
                  {text}
                </span>
                {isFull && <span className="sr-only">, {board.t("grid.filled")}</span>}
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function Heading({ title, author, copyright, notes }: View): ReactNode {
  return (
    <div className="mt-1 empty:hidden">
      {title && (
        <h2 dir="auto" className="text-lg font-bold">
          {title}
        </h2>
      )}
      {(author || copyright) && (
        <p dir="auto" className="text-sm text-muted">
          {[author, copyright].filter(Boolean).join(" · ")}
        </p>
      )}
      {notes && (
        <p dir="auto" className="text-sm whitespace-pre-line">
          {notes}
        </p>
      )}
    </div>
  );
}

function Crossword(board: GridProps<View>): ReactNode {
  const { view, over, t } = board;
  const solver = useSolver(board, view.rebus);
  const clue = solver.line && view.clues[view.plan.lines.indexOf(solver.line)];
  const name = `${clue?.number ?? ""} ${t(`grid.${solver.cursor.direction}`)}`;

  return (
    <GridBoard
      solver={solver}
      heading={<Heading {...view} />}
      spoken={clue && `${name}: ${clue.text}`}
      banner={
        <>
          <p className="text-xs font-bold text-muted">{name}</p>
          <p dir="auto" className="font-semibold break-words">
            {clue?.text}
          </p>
        </>
      }
      tools={
        view.rebus &&
        !over && (
          <Toggle
            pressed={solver.gathering}
            onClick={() => {
              solver.toggleGathering();
              solver.inputRef.current?.focus();
            }}
          >
            {t("grid.rebus")}
          </Toggle>
        )
      }
    >
      <div className="grid grid-cols-1 gap-4 @md:grid-cols-2">
        <ClueList solver={solver} clues={view.clues} direction="across" />
        <ClueList solver={solver} clues={view.clues} direction="down" />
      </div>
    </GridBoard>
  );
}

export const Board = puzzleBoard(Crossword);
