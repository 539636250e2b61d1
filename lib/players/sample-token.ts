import { getDraft } from "@/lib/campaigns/drafts";
import { found } from "@/lib/runtime/failure";
import { liveLobby } from "@/lib/workspaces/lobbies";
import type { Staff } from "@/lib/workspaces/staff";
import { newId } from "@/lib/engine/fields";
import { signToken } from "./tokens";

/** A token for a made-up customer, good for an hour. Staff cannot name a real one, whose prizes they could then take. */
export async function sampleToken(staff: Staff, slug: string, now: number): Promise<string> {
  const { document } = await getDraft(staff, slug);
  const { secrets } = found(await liveLobby(staff, document.lobby), "lobby");
  return signToken(secrets[0]!, `test-${newId()}`, now);
}
