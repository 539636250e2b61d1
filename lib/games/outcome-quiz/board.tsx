import { type ReactNode, useState } from "react";
import { type BoardProps, type SummaryProps, useEnding } from "@/lib/ui/play/board";
import { Button, buttonClass } from "@/lib/ui/play/button";
import { Icon } from "@/lib/ui/play/icon";
import { playSound, SOUNDS } from "@/lib/ui/play/sound";
import { RaceScreen, timeUpMs } from "../questions/race-board";
import { useRace } from "../questions/use-race";
import type { Move, View } from "./rules";
import type { Text } from "./texts";

export function Board(board: BoardProps<View, Move, Text>): ReactNode {
  const { view } = board;
  const { question, held, respond } = useRace(board);
  useEnding(board, view.timedOut ? timeUpMs(board) : view.highlightMs);

  async function onMove(move: Move): Promise<void> {
    if ((await respond(move))?.outcome && view.sound) playSound(SOUNDS.finish);
  }

  return (
    <RaceScreen
      board={board}
      question={question}
      locked={Boolean(held)}
      markOf={(option) => (option === held?.option ? "chosen" : "open")}
      onMove={onMove}
    />
  );
}

function Share({ title, t }: { title: string } & Pick<SummaryProps<View, Text>, "t">): ReactNode {
  const [fallback, setFallback] = useState<{ message: string; copied: boolean }>();

  async function share(): Promise<void> {
    const text = t("outcome.shareText", { title });
    // Without the query, which may hold this player's own token.
    const url = location.origin + location.pathname;
    const message = `${text} ${url}`;
    try {
      if (navigator.share) return await navigator.share({ text, url });
      await navigator.clipboard.writeText(message);
      setFallback({ message, copied: true });
    } catch (error) {
      // A frame or plain HTTP may forbid both, and then the player copies it by hand.
      if ((error as Error).name !== "AbortError") setFallback({ message, copied: false });
    }
  }

  return (
    <div className="pb-share grid noscript:hidden">
      <Button onClick={share}>{t("outcome.share")}</Button>
      <p role="status" dir="auto" className="text-sm wrap-anywhere select-all not-empty:mt-2">
        {fallback && (fallback.copied ? t("outcome.copied") : fallback.message)}
      </p>
    </div>
  );
}

export function Summary({ view: { outcome }, t }: SummaryProps<View, Text>): ReactNode {
  if (!outcome) return <p className="text-center text-lg text-muted">{t("outcome.none")}</p>;
  return (
    <div className="grid gap-3 text-center">
      <article className="pb-outcome animate-pop overflow-hidden rounded-3xl bg-brand text-on-brand">
        {outcome.image ? (
          <img src={outcome.image} alt="" className="aspect-8/5 w-full object-cover" />
        ) : (
          <Icon
            name="star"
            className="mx-auto mt-6 box-content size-10 rounded-full bg-current/15 p-4"
          />
        )}
        <div className="grid gap-2 px-5 pt-5 pb-6 wrap-anywhere">
          <p className="text-sm font-bold uppercase">{t("outcome.yours")}</p>
          <h2 dir="auto" className="text-3xl leading-none font-black text-balance sm:text-4xl">
            {outcome.title}
          </h2>
          {outcome.text && (
            <p dir="auto" className="mt-1 text-lg leading-snug text-pretty whitespace-pre-line">
              {outcome.text}
            </p>
          )}
        </div>
      </article>
      {outcome.link && t("outcome.link") && (
        <a href={outcome.link} target="_blank" rel="noopener" className={buttonClass("secondary")}>
          {t("outcome.link")}
        </a>
      )}
      {t("outcome.share") && <Share title={outcome.title} t={t} />}
    </div>
  );
}
