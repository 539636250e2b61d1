"use client";

import { useHost } from "../../../screens/use-host";

/** Lets `embed.js` fit its frame to a lobby. */
export function Embedded(): null {
  useHost();
  return null;
}
