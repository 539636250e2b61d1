import { z } from "zod";
import type { LiveCampaign } from "@/lib/campaigns/live";
import { newId } from "@/lib/engine/fields";
import { Failure, found } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import { throttle } from "@/lib/runtime/throttle";
import { liveLobby } from "@/lib/workspaces/lobbies";
import { confirmCode, emailAddress } from "./email-codes";
import { identityIn, savePlayer } from "./identity";
import { invitedPlayer } from "./invites";
import { isRudeIn, nickname, politeIn } from "./names";
import { issuePass } from "./pass";
import { readToken } from "./tokens";

export const joinInput = z.strictObject({
  token: z.string().max(16_000).optional().describe("For `token` players."),
  invite: z
    .string()
    .max(200)
    .optional()
    .describe("For `invite` players: the `invite` in their link."),
  email: emailAddress.optional().describe("For `email` players, with `code`."),
  code: z.string().max(20).optional(),
  name: nickname.optional().describe("A nickname for the leaderboard."),
});

export type JoinInput = z.output<typeof joinInput>;

const limitGuests = throttle("1,200 guests a minute from one address", {
  burst: 1200,
  perSecond: 20,
});

function needed(value: string | undefined, what: string): string {
  if (!value) throw new Failure("unauthenticated", `This campaign needs ${what}.`);
  return value;
}

export const newGuestId = (): string => `guest-${newId()}${newId()}`;

async function identify(
  campaign: LiveCampaign,
  { token, invite, email, code, name }: JoinInput,
  address: string,
  now: number,
): Promise<number> {
  const { players, lobby, kioskOnly, language } = campaign.plan.document;
  politeIn(language, name);
  switch (players) {
    case "token": {
      const customer = readToken(
        needed(token, "a token"),
        found(await liveLobby(campaign, lobby), "lobby"),
        now,
      );
      return savePlayer(database(), identityIn(campaign, customer.customerId), {
        ...customer,
        name: isRudeIn(language, customer.name) ? undefined : customer.name,
      });
    }
    case "invite":
      return invitedPlayer(campaign, needed(invite, "a personal invitation"));
    case "email":
      await confirmCode(
        campaign,
        needed(email, "an email address"),
        needed(code, "the code that was sent"),
        now,
      );
      return savePlayer(database(), identityIn(campaign, email!), { name });
    case "guest":
      if (kioskOnly) throw new Failure("unauthenticated", "This campaign is played at a kiosk.");
      limitGuests(address, now);
      return savePlayer(database(), identityIn(campaign, newGuestId()), { name });
  }
}

/** Proves who the player is, and returns their pass. Whether they may play is decided at the start. */
export async function join(
  campaign: LiveCampaign,
  input: JoinInput,
  address: string,
  now: number,
): Promise<string> {
  return issuePass(campaign, await identify(campaign, input, address, now), now);
}
