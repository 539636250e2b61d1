import { type ReactNode, use, useEffect, useState } from "react";
import type { ShownAttempt } from "@/lib/attempts/present";
import type { Language, Translate } from "@/lib/texts/catalogue";
import { linkAttempt } from "./attempt-link";
import { loadBoard } from "./load-board";

interface Props {
  first: ShownAttempt;
  receivedAt: number;
  pass: string;
  t: Translate;
  language: Language;
  onAttempt(attempt: ShownAttempt): void;
  onOffline(offline: boolean): void;
  onBarred(): void;
  onEnded(): void;
}

/** A board, joined to the server and to the clock. Key it by the attempt. */
export function Game({
  first,
  receivedAt,
  pass,
  t,
  language,
  onEnded,
  ...listener
}: Props): ReactNode {
  const { Board } = use(loadBoard(first.kind));
  const [attempt, setAttempt] = useState(first);
  const [link] = useState(() =>
    linkAttempt(first, receivedAt, pass, {
      ...listener,
      onAttempt(latest) {
        if (latest.status === "void") return listener.onBarred();
        setAttempt(latest);
        listener.onAttempt(latest);
      },
    }),
  );
  const deadline = attempt.deadline ? Date.parse(attempt.deadline) : undefined;
  const over = attempt.status !== "playing";

  useEffect(() => {
    if (!deadline) return;
    const timer = setTimeout(() => link.send({ type: "expire" }), deadline - link.serverTime());
    return () => clearTimeout(timer);
  }, [deadline, link, attempt]);

  const { refreshMs } = attempt;
  useEffect(() => {
    if (!refreshMs) return;
    const timer = setInterval(() => document.hidden || link.refresh(), refreshMs);
    return () => clearInterval(timer);
  }, [link, refreshMs]);

  // Timers stand still while a device sleeps, so on waking the server is asked what has happened.
  useEffect(() => {
    if (over) return;
    const onVisible = (): unknown => document.hidden || link.refresh();
    document.addEventListener("visibilitychange", onVisible);
    return () => document.removeEventListener("visibilitychange", onVisible);
  }, [link, over]);

  return (
    <Board
      view={attempt.view as never}
      now={Date.parse(attempt.now)}
      serverTime={link.serverTime}
      send={link.send}
      pictureUrl={(name) => `/api/v1/attempts/${attempt.id}/pictures/${encodeURIComponent(name)}`}
      {...{ over, deadline, onEnded, t, language }}
    />
  );
}
