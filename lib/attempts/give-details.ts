import { checkedDetails, type DetailsInput, storeDetails } from "@/lib/players/details";
import type { Visitor } from "@/lib/players/pass";
import { database } from "@/lib/runtime/runtime";
import { changeAttempt } from "./change";

export async function giveDetails(
  visitor: Visitor,
  attemptId: string,
  input: DetailsInput,
): Promise<void> {
  const { attempt, campaign } = await changeAttempt(visitor, attemptId, () => undefined);
  await storeDetails(
    database(),
    attempt.entrantId,
    checkedDetails(campaign.plan.document.details, input, visitor.now),
  );
}
