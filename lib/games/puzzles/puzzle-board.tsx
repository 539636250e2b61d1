import { type ReactNode, useCallback, useState } from "react";
import type { GameMove } from "@/lib/engine/game";
import { minutesAndSeconds } from "@/lib/texts/duration";
import { type BoardProps, useEnding } from "@/lib/ui/play/board";
import { buttonClass } from "@/lib/ui/play/button";
import { Icon } from "@/lib/ui/play/icon";
import { MoveButton } from "@/lib/ui/play/move-button";
import type { StopwatchMove } from "./moves";
import type { OpenView, PuzzleView } from "./puzzle";
import type { PuzzleText } from "./texts";

/** What a kind's board is given. Its view always holds the puzzle, and a reply's unless paused. */
export type PuzzleProps<Shown, Move, Key extends string = PuzzleText> = Omit<
  BoardProps<PuzzleView<Shown>, Move | StopwatchMove, Key | PuzzleText>,
  "view"
> & { view: OpenView<Shown> };

const LINGER_MS = 1800;

/**
 * Makes a kind's `Board`. It covers the puzzle during a pause, keeping it mounted so that the
 * cursor and notes survive, and leaves for Thank You when the puzzle is over.
 */
export function puzzleBoard<Shown, Move extends GameMove, Key extends string>(
  Open: (props: PuzzleProps<Shown, Move, Key>) => ReactNode,
): (props: BoardProps<PuzzleView<Shown>, Move | StopwatchMove, Key | PuzzleText>) => ReactNode {
  return function Board(board) {
    const { view, send, t } = board;
    const [open, setOpen] = useState(view.paused ? undefined : view);
    if (!view.paused && view !== open) setOpen(view);
    useEnding(board, view.contest ? 0 : LINGER_MS);

    // Covered from the tap, since whatever was played on the way to the pause would be refused.
    const [pausing, setPausing] = useState(false);
    const sendAndCover = useCallback<typeof send>(
      (move) => {
        if (move.type !== "pause") return send(move);
        setPausing(true);
        return send(move).finally(() => setPausing(false));
      },
      [send],
    );
    const covered = view.paused || pausing;

    return (
      <>
        {covered && (
          <div className="pb-paused grid min-h-80 content-center justify-items-center gap-4">
            <Icon
              name="pause"
              className="box-content size-10 rounded-full bg-soft p-4 text-brand"
            />
            <h2 className="text-2xl font-bold">{t("puzzle.paused")}</h2>
            <p className="min-h-7 text-xl text-muted tabular-nums">
              {view.paused && minutesAndSeconds(Math.floor(view.stopwatch.bankedMs / 1000))}
            </p>
            <MoveButton<StopwatchMove>
              autoFocus
              move={{ type: "resume" }}
              onMove={send}
              className={buttonClass("primary", "max-w-64")}
            >
              {t("puzzle.resume")}
            </MoveButton>
          </div>
        )}
        <div hidden={covered}>{open && <Open {...board} view={open} send={sendAndCover} />}</div>
      </>
    );
  };
}
