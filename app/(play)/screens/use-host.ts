import { useEffect, useRef, useState } from "react";
import type { ShownAttempt } from "@/lib/attempts/present";
import type { Screen, Stage } from "@/lib/screens/screen";

/** The page that framed the game, once its `embed.js` has answered. */
interface Host {
  origin: string;
  /** A line to `embed.js` alone, which no listener on the host page hears. */
  port: MessagePort;
  rememberedPass?: string;
}

const PUZZLE_MESSAGES: Record<string, string> = {
  load: "PUZZLE_LOAD",
  progress: "PUZZLE_PROGRESS",
  finish: "PUZZLE_COMPLETE",
};

function raise({ origin, port }: Host, event: string, detail: object): void {
  port.postMessage({ event, detail });
  if (PUZZLE_MESSAGES[event])
    parent.postMessage(JSON.stringify({ type: PUZZLE_MESSAGES[event], ...detail }), origin);
}

/** Finds the host, and keeps its frame as tall as the page. */
export function useHost(campaign?: string): Host | undefined {
  const [host, setHost] = useState<Host>();
  useEffect(() => {
    if (parent === window) return;
    function onMessage({ source, origin, data, ports: [port] }: MessageEvent): void {
      if (source !== parent || data?.type !== "playbooth:host" || !port) return;
      setHost({
        origin,
        port,
        rememberedPass: typeof data.pass === "string" ? data.pass : undefined,
      });
      document.documentElement.dataset.embedded = "";
      const content = document.querySelector(".pb-page > :is(form, main)")!;
      new ResizeObserver(() =>
        port.postMessage({ height: Math.ceil(content.getBoundingClientRect().height) }),
      ).observe(content);
    }
    addEventListener("message", onMessage);
    // It holds nothing that the host does not know, so it may go to any.
    parent.postMessage({ type: "playbooth:hello", campaign }, "*");
    return () => removeEventListener("message", onMessage);
  }, [campaign]);
  return host;
}

/** Tells the host what the player does, and never a token, pass or code. Returns what to call after each move. */
export function useHostEvents(
  host: Host | undefined,
  { slug: campaign, forGuests }: Stage,
  { attempt, awards, pass }: Screen,
): (attempt: ShownAttempt) => void {
  const told = useRef(new Set<string>());
  // A board keeps the callback that it started with, which may be from before the host answered.
  const latestHost = useRef(host);
  useEffect(() => void (latestHost.current = host), [host]);

  function tellOnce(key: string, event: string, detail: object): void {
    if (!latestHost.current || told.current.has(key)) return;
    told.current.add(key);
    raise(latestHost.current, event, { campaign, ...detail });
  }

  function afterMove({ id, round, seq, status, result }: ShownAttempt): void {
    tellOnce(`move ${id} ${seq}`, "progress", { round, moves: seq });
    if (status === "finished") tellOnce(`finish ${id}`, "finish", { round, result });
  }

  useEffect(() => {
    tellOnce("load", "load", {});
    if (attempt?.status === "playing")
      tellOnce(`start ${attempt.id}`, "start", { round: attempt.round, kind: attempt.kind });
    if (attempt && told.current.has(`finish ${attempt.id}`))
      for (const { id, title } of awards)
        tellOnce(`award ${id}`, "award", { round: attempt.round, title });
  });

  useEffect(
    () => void (forGuests && pass && host?.port.postMessage({ remember: pass })),
    [host, forGuests, pass],
  );
  return afterMove;
}
