import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Translate } from "@/lib/texts/catalogue";
import { minutesAndSeconds } from "@/lib/texts/duration";
import { Button, buttonClass } from "@/lib/ui/play/button";
import { Icon } from "@/lib/ui/play/icon";
import { useServerTime } from "@/lib/ui/play/use-server-time";
import { Confirm } from "./confirm-board";
import type { StopwatchMove } from "./moves";
import type { Status } from "./puzzle";
import { elapsedMs } from "./stopwatch";
import type { PuzzleText } from "./texts";

export interface Action {
  label: string;
  /** A warning that the player must accept first. */
  confirm?: string;
  onChoose(): void;
}

interface Props {
  /** The board's props. A board that types gives them the `send` of `useEntries`. */
  board: {
    view: Status;
    over: boolean;
    now: number;
    serverTime(): number;
    send(move: StopwatchMove): unknown;
    t: Translate<PuzzleText>;
  };
  /** The help menu, which a contest leaves out. */
  help?: Action[];
  /** For a kind in which stopping early earns nothing. A contest shows Submit regardless. */
  hideSubmit?: boolean;
  /** Shown beside the time: a score or a count. */
  children?: ReactNode;
}

function Time({ board }: Pick<Props, "board">): ReactNode {
  const now = useServerTime(board, 250);
  return (
    <span role="timer" aria-label={board.t("puzzle.time")} className="text-xl tabular-nums">
      {minutesAndSeconds(Math.floor(elapsedMs(board.view.stopwatch, now) / 1000))}
    </span>
  );
}

interface MenuProps {
  label: string;
  actions: Action[];
  onPick(action: Action): void;
}

function Menu({ label, actions, onPick }: MenuProps): ReactNode {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const closeFromOutside = ({ target }: Event): void =>
      setOpen(Boolean(root.current?.contains(target as Node)));
    for (const type of ["pointerdown", "focusin"])
      document.addEventListener(type, closeFromOutside, { signal: listening.signal });
    return () => listening.abort();
  }, [open]);

  function close(): void {
    opener.current?.focus();
    setOpen(false);
  }

  return (
    <div ref={root} onKeyDown={({ key }) => key === "Escape" && close()}>
      <Button ref={opener} look="quiet" aria-expanded={open} onClick={() => setOpen(!open)}>
        {label}
      </Button>
      {open && (
        <div className="absolute end-0 top-full z-30 mt-1 grid min-w-52 animate-rise rounded-2xl border-2 border-line bg-surface p-1.5 shadow-card">
          {actions.map((action) => (
            <button
              key={action.label}
              type="button"
              className="min-h-11 rounded-xl px-3 text-start hover:bg-soft"
              onClick={() => {
                close();
                onPick(action);
              }}
            >
              {action.label}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

const SUBMIT_CLASS = buttonClass("secondary", "min-h-11! px-3!");

/** The time, Pause, the help menu and Submit. */
export function PuzzleBar({ board, help = [], hideSubmit, children }: Props): ReactNode {
  const { view, over, send, t } = board;
  const [asking, setAsking] = useState<Action>();
  const pick = (action: Action): void => (action.confirm ? setAsking(action) : action.onChoose());
  const submit: Action = {
    label: t("puzzle.submit"),
    confirm: t(view.contest ? "puzzle.contestWarning" : "puzzle.submitWarning"),
    onChoose: () => send({ type: "submit" }),
  };
  const casual = !over && !view.contest;
  if (view.isSolution)
    return <h2 className="py-2 text-center text-xl font-bold">{t("puzzle.solution")}</h2>;

  return (
    <div className="pb-puzzle-bar relative flex min-h-11 flex-wrap items-center gap-1 font-bold print:hidden">
      <Time board={board} />
      {casual && (
        <Button look="quiet" aria-label={t("puzzle.pause")} onClick={() => send({ type: "pause" })}>
          <Icon name="pause" />
        </Button>
      )}
      <div className="flex flex-1 items-center justify-center gap-1">{children}</div>
      <div role="status">
        {view.ending === "complete" && (
          <p className="flex animate-pop items-center gap-1.5 rounded-full bg-good px-4 py-1.5 text-white">
            <Icon name="check" />
            {t("puzzle.complete")}
          </p>
        )}
      </div>
      {casual && help.length > 0 && <Menu label={t("puzzle.help")} actions={help} onPick={pick} />}
      {!over && (view.contest || !hideSubmit) && (
        <>
          <button
            type="button"
            className={`${SUBMIT_CLASS} noscript:hidden`}
            onClick={() => pick(submit)}
          >
            {submit.label}
          </button>
          <noscript>
            <button name="move" value='{"type":"submit"}' className={SUBMIT_CLASS}>
              {submit.label}
            </button>
          </noscript>
        </>
      )}
      {asking?.confirm && (
        <Confirm
          question={asking.confirm}
          yes={asking.label}
          no={t("puzzle.keepPlaying")}
          onYes={asking.onChoose}
          onClose={() => setAsking(undefined)}
        />
      )}
    </div>
  );
}
