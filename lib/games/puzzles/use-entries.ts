import { useEffect, useState } from "react";
import type { EnterMove, Entry } from "./moves";
import { cellKey, Outbox } from "./outbox";

interface Entries<Move, Answer> {
  /** What was typed in a cell and is not in the view yet: show `typedAt(row, col) ?? saved`. */
  typedAt(row: number, col: number): string | undefined;
  enter(cells: Entry[]): void;
  /** Use it for every other move, so that the letters typed before it get there first. */
  send(move: Move): Promise<Answer>;
}

/** Shows typing at once, and saves it in the background in batches. */
export function useEntries<Move, Answer extends { refused?: string }>(
  send: (move: Move | EnterMove) => Promise<Answer>,
): Entries<Move, Answer> {
  const [unsaved, setUnsaved] = useState<Outbox["unsaved"]>(new Map());
  const [outbox] = useState(() => new Outbox(send, setUnsaved));

  useEffect(() => {
    outbox.send = send;
  }, [outbox, send]);

  useEffect(() => {
    const flush = (): void => outbox.flush();
    document.addEventListener("visibilitychange", flush);
    return () => document.removeEventListener("visibilitychange", flush);
  }, [outbox]);

  return {
    typedAt: (row, col) => unsaved.get(cellKey(row, col))?.value,
    enter: (cells) => outbox.add(cells),
    send(move) {
      outbox.flush();
      return send(move);
    },
  };
}
