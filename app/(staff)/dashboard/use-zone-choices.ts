import { useEffect, useState } from "react";
import type { Choice } from "@/lib/ui/staff/fields";

/** The browser's list of zones may differ from the server's, so it is read only once the page is live. */
export function useZoneChoices(): Choice[] {
  const [zones, setZones] = useState<string[]>([]);
  useEffect(() => setZones([...new Set(["UTC", ...Intl.supportedValuesOf("timeZone")])]), []);
  return zones.map((zone) => ({ value: zone, label: zone }));
}
