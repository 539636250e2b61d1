import clsx from "clsx";
import { type MouseEvent, type ReactNode, useId, useRef, useState } from "react";
import { Button } from "@/lib/ui/play/button";
import { type Action, PuzzleBar } from "../puzzles/bar-board";
import { placeOf } from "./geometry";
import styles from "./grid.module.css";
import { type Face, Squares } from "./squares-board";
import type { Solver } from "./use-solver";

interface Props {
  solver: Solver;
  heading?: ReactNode;
  /** Stays in sight above the grid: the clue, or what stands in for one. */
  banner: ReactNode;
  /** What a screen reader says of the word being typed in. */
  spoken?: string;
  /** A number for every square, in place of the plan's. */
  labelAt?(cell: number): string;
  /** A kind whose words are tapped in has no use for a phone's keyboard. */
  tapsWords?: boolean;
  notice?: string;
  tools?: ReactNode;
  /** Beside the grid, or under it on a phone. */
  children: ReactNode;
}

/** From this many columns, cells on a phone are smaller than a fingertip. */
const ZOOM_FROM_COLS = 9;

/** Keeps the focus in the grid, and with it a phone's keyboard. */
export const keepFocus = (event: MouseEvent): void => event.preventDefault();

function helpFor({ board, cursor, inputRef }: Solver, onChecked: () => void): Action[] {
  const { view, send, t } = board;
  const place = placeOf(cursor.cell, view.plan.cols);
  const thenType = (label: string, help: () => unknown): Action => ({
    label,
    onChoose() {
      help();
      inputRef.current?.focus({ preventScroll: true });
    },
  });
  return [
    thenType(t("puzzle.check"), () => send({ type: "check" }).then(onChecked)),
    thenType(t("grid.revealLetter"), () => send({ type: "reveal", scope: "letter", ...place })),
    thenType(t("puzzle.revealWord"), () =>
      send({ type: "reveal", scope: "word", ...place, direction: cursor.direction }),
    ),
    {
      label: t("puzzle.revealGrid"),
      confirm: t("puzzle.revealGridWarning"),
      onChoose: () => send({ type: "reveal", scope: "grid" }),
    },
  ];
}

function Skip({ solver, by }: { solver: Solver; by: 1 | -1 }): ReactNode {
  return (
    <button
      type="button"
      aria-label={solver.board.t(by === 1 ? "grid.next" : "grid.previous")}
      className="grid w-10 shrink-0 place-items-center self-stretch rounded-2xl hover:bg-line"
      onMouseDown={keepFocus}
      onClick={() => solver.skip(by)}
    >
      <span
        className={clsx(
          "size-2.5 border-t-[2.5px] border-r-[2.5px]",
          by === 1 ? "rotate-45 rtl:-rotate-135" : "-rotate-135 rtl:rotate-45",
        )}
      />
    </button>
  );
}

function lightOn({ board: { view, over }, cursor, line }: Solver, cell: number): Face["light"] {
  if (over) return undefined;
  if (cell === cursor.cell) return "cursor";
  if (line?.cells.includes(cell)) return "word";
  return view.homes && view.homes[cell] === view.homes[cursor.cell] ? "twin" : undefined;
}

function faceOf(solver: Solver, cell: number, labelAt: Props["labelAt"]): Face {
  const { view, t } = solver.board;
  const square = view.plan.squares[cell]!;
  if (square.gap) return { gap: square.gap, letter: "" };
  const label = labelAt?.(cell) ?? square.label;
  const letter = solver.letterAt(cell);
  const state = solver.stateAt(cell);
  const name = [
    label,
    letter || t("puzzle.empty"),
    state && t(state === "given" ? "grid.given" : `puzzle.${state}`),
    square.circle && t("grid.circled"),
  ]
    .filter(Boolean)
    .join(", ");
  return { ...square, label, letter, state, name, light: lightOn(solver, cell) };
}

/** The verdict of a check, for as long as the grid stays as it was checked, or of a full grid. */
function useVerdict({ board, letterAt }: Solver): { verdict?: string; onChecked(): void } {
  const { view, over, t } = board;
  const [checked, setChecked] = useState<string>();
  const letters = view.plan.squares.map(({ gap }, cell) => gap ?? letterAt(cell));
  const onChecked = (): void => setChecked(letters.join());
  if (over || view.contest) return { onChecked };

  const count = view.flagged.length;
  if (checked === letters.join())
    return { onChecked, verdict: count ? t("grid.mistakes", { count }) : t("puzzle.noMistakes") };
  const isSavedAndFull = view.plan.squares.every(
    ({ gap }, cell) =>
      gap || (letters[cell] && letters[cell] === view.entries[view.homes?.[cell] ?? cell]),
  );
  return { onChecked, verdict: isSavedAndFull ? t("grid.notQuite") : undefined };
}

/** The board that crosswords, kriss krosses and codewords share. */
export function GridBoard({ solver, labelAt, ...parts }: Props): ReactNode {
  const { board, cursor, line } = solver;
  const { view, over, t } = board;
  const [zoomed, setZoomed] = useState(false);
  const { verdict, onChecked } = useVerdict(solver);
  const tools = useRef<HTMLDivElement>(null);
  const keysId = useId();
  const count = line?.cells.length ?? 1;
  const number = (line?.cells.indexOf(cursor.cell) ?? 0) + 1;
  const { row, col } = placeOf(line?.cells[0] ?? cursor.cell, view.plan.cols);
  const whereabouts = `${t(`grid.${cursor.direction}`)}, ${t("puzzle.cell", { row: row + 1, col: col + 1 })}`;

  return (
    <div data-wide className={clsx("pb-grid @container", styles.printed, labelAt && styles.coded)}>
      <PuzzleBar board={board} help={helpFor(solver, onChecked)} />
      {parts.heading}
      <div className="mt-2 grid grid-cols-1 items-start gap-x-6 gap-y-2 not-print:@3xl:grid-cols-[minmax(0,6fr)_minmax(0,5fr)]">
        <div className="flex min-w-0 flex-col gap-2">
          {!over && (
            <div className="pb-clue sticky top-0 z-10 flex min-h-16 items-center rounded-2xl bg-soft print:hidden">
              <Skip solver={solver} by={-1} />
              <div className="min-w-0 flex-1 py-1 leading-tight">{parts.banner}</div>
              <Skip solver={solver} by={1} />
            </div>
          )}
          <div
            onKeyDown={({ key }) =>
              key === "Escape" && tools.current?.querySelector("button")?.focus()
            }
          >
            <Squares
              plan={view.plan}
              label={t("puzzle.grid")}
              faceOf={(cell) => faceOf(solver, cell, labelAt)}
              cursor={cursor.cell}
              zoomed={zoomed}
              inputRef={solver.inputRef}
              input={{
                ...solver.input,
                "aria-label": t("grid.input"),
                "aria-describedby": keysId,
                inputMode: parts.tapsWords || over ? "none" : "text",
              }}
              onTap={solver.tap}
            />
          </div>
          <div className="sr-only">
            <p id={keysId}>{t("grid.keys")}</p>
            <p aria-live="polite" aria-atomic>
              {`${parts.spoken ?? whereabouts}, ${t("grid.length", { count })}`}
            </p>
            <p aria-live="polite" aria-atomic>
              {`${t("grid.position", { number, count })}: ${faceOf(solver, cursor.cell, labelAt).name}`}
            </p>
          </div>
          <div className="flex flex-wrap items-center justify-end gap-x-2 text-sm print:hidden">
            <p role="status" className="flex-1 basis-32 font-bold">
              {verdict ?? parts.notice}
            </p>
            <div ref={tools} className="flex" onMouseDown={keepFocus}>
              {parts.tools}
              <Button look="quiet" onClick={() => window.print()}>
                {t("puzzle.print")}
              </Button>
              {view.plan.cols >= ZOOM_FROM_COLS && (
                <Toggle pressed={zoomed} onClick={() => setZoomed(!zoomed)}>
                  {t("grid.zoom")}
                </Toggle>
              )}
            </div>
          </div>
        </div>
        {parts.children}
      </div>
    </div>
  );
}

interface ToggleProps {
  pressed: boolean;
  onClick(): void;
  children: ReactNode;
}

export function Toggle({ pressed, ...button }: ToggleProps): ReactNode {
  return (
    <Button
      look="quiet"
      aria-pressed={pressed}
      className="aria-pressed:bg-brand aria-pressed:text-on-brand"
      {...button}
    />
  );
}
