"use client";

import { useEffect } from "react";

/** Takes a token or an invitation out of the address bar, where it could be copied or bookmarked. */
export function CleanAddress(): null {
  useEffect(() => {
    const url = new URL(location.href);
    for (const secret of ["token", "invite", "handoff"]) url.searchParams.delete(secret);
    if (url.href === location.href) return;
    history.replaceState(history.state, "", url);
    // The router starts to listen only after this effect, and would otherwise put the old address back.
    setTimeout(() => history.replaceState({ kept: history.state?.kept }, "", url));
  }, []);
  return null;
}
