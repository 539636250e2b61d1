import type { LiveCampaign } from "@/lib/campaigns/live";
import { Failure } from "@/lib/runtime/failure";
import { refusalTexts } from "@/lib/texts/refusals";
import type { Barrier } from "./rules";

export function refusal({ pauseMessage }: LiveCampaign, { code, until }: Barrier): Failure {
  return new Failure(
    code,
    (code === "paused" && pauseMessage) || refusalTexts[`refusal.${code}`].en,
    { until },
  );
}
