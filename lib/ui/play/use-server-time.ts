import { useEffect, useState } from "react";

/** The server's time, ticking. It starts from `now`, so the first render matches the server's HTML. */
export function useServerTime(
  { now, serverTime }: { now: number; serverTime(): number },
  tickMs = 100,
): number {
  const [time, setTime] = useState(now);
  useEffect(() => {
    const timer = setInterval(() => setTime(serverTime()), tickMs);
    return () => clearInterval(timer);
  }, [serverTime, tickMs]);
  return Math.max(time, now);
}
