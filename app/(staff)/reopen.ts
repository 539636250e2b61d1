import { useEffect } from "react";

const CHANNEL = "playbooth-workspace";

/** A whole new page, so that nothing which was read for another person or workspace stays in memory. */
export function reopenDashboard(): void {
  new BroadcastChannel(CHANNEL).postMessage(performance.timeOrigin);
  location.assign("/dashboard");
}

/**
 * A browser has one workspace open, so a tab that showed the last one must not go on to write into the new.
 * One whose workspace is still the open one stays, with whatever was typed in it.
 */
export function useReopening(key: string, openKey: () => Promise<string>): void {
  useEffect(() => {
    const channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = async ({ data }) => {
      if (data !== performance.timeOrigin && (await openKey().catch(() => undefined)) !== key)
        location.assign("/dashboard");
    };
    return () => channel.close();
  }, [key, openKey]);
}
