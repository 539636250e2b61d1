import { type ReactNode, useEffect } from "react";
import type { Result } from "@/lib/engine/game";
import type { Language, Translate } from "@/lib/texts/catalogue";

export type Reply<View> =
  { view: View; refused?: undefined } | { refused: string; reason?: string };

export interface BoardProps<View, Move, Key extends string = string> {
  /** The latest view from the server. */
  view: View;
  over: boolean;
  /** The server's time when it made this view. */
  now: number;
  /** The page sends `expire` at this moment, so a board need only show the countdown. */
  deadline?: number;
  /** The server's time at present, whatever the device's own clock says. */
  serverTime(): number;
  /** Moves go out one at a time and in order, and are sent again until the server has answered. */
  send(move: Move): Promise<Reply<View>>;
  /** The address of a picture that the game's `picture` rule cuts for this attempt. */
  pictureUrl(name: string): string;
  /** Leaves a finished game for Thank You. */
  onEnded(): void;
  t: Translate<Key>;
  language: Language;
}

export interface SummaryProps<View, Key extends string = string> {
  view: View;
  result: Partial<Result>;
  t: Translate<Key>;
  language: Language;
}

/** The page hands each board the views of its own kind, which the types here cannot follow. */
export interface BoardModule {
  Board(props: BoardProps<never, object>): ReactNode;
  /** The game's own part of Thank You, above the ticket. */
  Summary?(props: SummaryProps<never>): ReactNode;
}

/** Keeps a finished game on screen for long enough to see how it ended. */
export function useEnding(
  { over, onEnded }: { over: boolean; onEnded(): void },
  lingerMs: number,
): void {
  useEffect(() => {
    if (!over) return;
    const timer = setTimeout(onEnded, lingerMs);
    return () => clearTimeout(timer);
  }, [over, onEnded, lingerMs]);
}
