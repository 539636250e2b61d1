import { useEffect, useRef, useState } from "react";
import type { BoardProps } from "@/lib/ui/play/board";
import { playSound, SOUNDS } from "@/lib/ui/play/sound";
import type { Move, View } from "./rules";

interface Flips {
  isUp(card: number): boolean;
  missShowing: boolean;
  /** The card that the server turned last. */
  latest?: number;
  flip(card: number): void;
}

/** Starts a card turning at the tap, so that its face arrives while it is still edge-on. */
export function useFlips({ view, over, send, serverTime }: BoardProps<View, Move, never>): Flips {
  const { cards, missUntil } = view;
  const [awaited, setAwaited] = useState<number[]>([]);
  const [latest, setLatest] = useState<number>();
  const [closedMiss, setClosedMiss] = useState<number>();
  /** A tap made while the verdict on two cards was on its way. It counts if they are a pair. */
  const queued = useRef<number>(undefined);

  useEffect(() => {
    if (!missUntil) return;
    const timer = setTimeout(() => setClosedMiss(missUntil), missUntil - serverTime());
    return () => clearTimeout(timer);
  }, [missUntil, serverTime]);

  const missShowing = Boolean(missUntil) && missUntil !== closedMiss;
  const isOpen = (card: number): boolean =>
    !cards[card]!.matched &&
    (awaited.includes(card) || (cards[card]!.face !== null && (!missUntil || missShowing)));
  const isUp = (card: number): boolean => cards[card]!.matched || isOpen(card);

  async function turn(card: number): Promise<void> {
    setAwaited((before) => [...before, card]);
    playSound(SOUNDS.skip);
    const reply = await send({ type: "flip", card });
    setAwaited((before) => before.filter((other) => other !== card));
    if (reply.refused !== undefined) return void (queued.current = undefined);
    setLatest(card);

    const { matched } = reply.view.cards[card]!;
    if (reply.view.finalMs !== undefined || !(matched || reply.view.missUntil)) return;
    playSound(matched ? SOUNDS.right : SOUNDS.wrong);
    const next = queued.current;
    queued.current = undefined;
    if (matched && next !== undefined) await turn(next);
  }

  function flip(card: number): void {
    if (over || isUp(card)) return;
    if (cards.filter((_, other) => isOpen(other)).length < 2) void turn(card);
    else if (awaited.length > 0) queued.current ??= card;
  }

  return { isUp, missShowing, latest, flip };
}
