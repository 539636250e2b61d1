import { capitalize } from "es-toolkit";
import type { ReactNode } from "react";
import type { CampaignState } from "@/lib/campaigns/list";
import { Badge, type Tone } from "@/lib/ui/staff/surfaces";

const TONES: Record<CampaignState, Tone> = {
  draft: "neutral",
  scheduled: "info",
  live: "good",
  paused: "warning",
  ended: "neutral",
  archived: "neutral",
};

export function StateBadge({ state }: { state: CampaignState }): ReactNode {
  return <Badge tone={TONES[state]}>{capitalize(state)}</Badge>;
}
