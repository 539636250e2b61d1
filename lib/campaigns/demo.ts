import { putLobby } from "@/lib/workspaces/lobbies";
import type { Staff } from "@/lib/workspaces/staff";
import { putCampaign } from "./publish";
import { documentFrom, templates } from "./templates";

/** Publishes every template in a lobby of its own. The first is at `/play/demo`. */
export async function publishDemo(staff: Staff, now: number): Promise<void> {
  await putLobby(staff, "demo", {
    name: "Demo games",
    allowUnexpiringTokens: false,
  });
  for (const [index, { key }] of templates.entries()) {
    await putCampaign(
      staff,
      index === 0 ? "demo" : `demo-${key}`,
      documentFrom(key, now, { lobby: "demo", listed: true }),
      now,
    );
  }
}
