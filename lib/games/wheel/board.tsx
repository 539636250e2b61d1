import { type ReactNode, useEffect, useState } from "react";
import { type BoardProps, type SummaryProps, useEnding } from "@/lib/ui/play/board";
import { buttonClass } from "@/lib/ui/play/button";
import { MoveButton } from "@/lib/ui/play/move-button";
import { playSound, SOUNDS } from "@/lib/ui/play/sound";
import type { Move, View } from "./rules";
import { ScratchCard } from "./scratch-board";
import type { Text } from "./texts";
import { Wheel } from "./wheel-board";

const SPIN: Move = { type: "spin" };
const RESULT_MS = 1800;

const labelDrawn = ({ slices, landed }: View): string | undefined =>
  landed === undefined ? undefined : slices[landed]?.label;

export function Board({ view, over, send, onEnded, t }: BoardProps<View, Move, Text>): ReactNode {
  const [started, setStarted] = useState(false);
  // The server has drawn long before the wheel stops or the foil is gone.
  const [uncovered, setUncovered] = useState(over);
  const label = labelDrawn(view);
  const result = uncovered ? label : undefined;
  const isWheel = view.look === "wheel";
  useEnding({ over: over && (uncovered || !label), onEnded }, label ? RESULT_MS : 0);

  useEffect(() => {
    if (result && started && view.sound) playSound(SOUNDS.finish);
  }, [result, started, view.sound]);

  async function start(): Promise<void> {
    if (started || over) return;
    setStarted(true);
    if (!(await send(SPIN)).refused) return;
    setStarted(false);
    setUncovered(false);
  }

  function press(): void {
    void start();
    if (!isWheel) setUncovered(true);
  }

  const play = { onStart: start, onDone: () => setUncovered(true), done: uncovered, t };
  return (
    <div className="grid gap-4">
      {isWheel ? (
        <Wheel view={view} spinning={started} {...play} />
      ) : (
        <ScratchCard label={label} {...play} />
      )}
      <p
        role="status"
        className={isWheel ? "grid min-h-10 place-items-center text-center font-bold" : "sr-only"}
      >
        {result ? (
          <bdi className="animate-pop text-3xl font-extrabold wrap-anywhere">{result}</bdi>
        ) : (
          isWheel && (
            <span className="text-lg text-muted">
              {t(started ? "wheel.spinning" : "wheel.invitation")}
            </span>
          )
        )}
      </p>
      <MoveButton
        move={SPIN}
        onMove={press}
        aria-disabled={uncovered || (isWheel && started)}
        className={buttonClass("primary", "aria-disabled:opacity-50")}
      >
        {t(isWheel ? "wheel.spin" : "wheel.reveal")}
      </MoveButton>
    </div>
  );
}

export function Summary({ view, t }: SummaryProps<View, Text>): ReactNode {
  const label = labelDrawn(view);
  if (!label) return null;
  return (
    <p className="pb-outcome grid gap-1 rounded-2xl bg-soft p-4 text-center">
      <span className="text-sm font-bold text-muted">{t("wheel.result")}</span>
      <bdi className="text-3xl font-extrabold text-balance wrap-anywhere">{label}</bdi>
    </p>
  );
}
