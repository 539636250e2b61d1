import { useEffect } from "react";

/** A whole new page, so that nothing which was read for another person or workspace stays in memory. */
export const reopenDashboard = (): void => location.assign("/dashboard");

/** A browser has one workspace open, so a tab that showed the last one must not go on to write into the new. */
export function useOnlyWorkspace(key: string): void {
  useEffect(() => {
    const channel = new BroadcastChannel("playbooth-workspace");
    channel.onmessage = ({ data }) => data !== key && reopenDashboard();
    channel.postMessage(key);
    return () => channel.close();
  }, [key]);
}
