import { eq } from "drizzle-orm";
import { campaigns } from "@/db/schema/campaigns";
import { cutOut } from "@/lib/assets/cut-out";
import { liveCampaign } from "@/lib/campaigns/live";
import { found } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import { sit } from "./sitting";
import { readAttempt, recallAttempt } from "./store";

/** An image tag cannot send a pass, so the attempt's ID, which only its player has, stands in for one. */
export async function attemptPicture(id: string, name: string): Promise<Buffer> {
  const attempt = found(recallAttempt(id) ?? (await readAttempt(id)), "attempt");
  const [campaign] = await database()
    .select({ slug: campaigns.slug })
    .from(campaigns)
    .where(eq(campaigns.id, attempt.campaignId));
  const { round } = await sit(await liveCampaign(found(campaign, "attempt").slug), attempt);
  return cutOut(found(round.game.picture?.(round.config, attempt.state, name), "picture"));
}
