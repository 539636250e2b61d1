"use client";

import { type ComponentProps, type ReactNode, useEffect, useState } from "react";

/** The token leaves the address bar, so the history entry keeps it for Back and for a reload. */
export function PlayLink({
  href,
  token,
  ...link
}: ComponentProps<"a"> & { href: string; token?: string }): ReactNode {
  const [kept, setKept] = useState<string>();
  useEffect(() => {
    if (token === undefined) setKept(history.state?.kept?.token);
    else history.replaceState({ ...history.state, kept: { token } }, "");
  }, [token]);
  const carried = token ?? kept;
  return (
    <a
      href={
        carried
          ? `${href}${href.includes("?") ? "&" : "?"}token=${encodeURIComponent(carried)}`
          : href
      }
      {...link}
    />
  );
}
