import { loadSituation } from "@/lib/access/situation";
import { amendedDetails, type DetailsInput, storeDetails } from "@/lib/players/details";
import type { Visitor } from "@/lib/players/pass";
import { database } from "@/lib/runtime/runtime";
import { changeAttempt } from "./change";

export async function giveDetails(
  visitor: Visitor,
  attemptId: string,
  input: DetailsInput,
): Promise<void> {
  const { attempt, campaign } = await changeAttempt(visitor, attemptId, () => undefined);
  const { details } = await loadSituation(database(), campaign, attempt.playerId);
  await storeDetails(
    database(),
    attempt.entrantId,
    amendedDetails(campaign.plan.document.details, details, input, visitor.now),
  );
}
