import { invite, invitesInput } from "@/lib/players/invites";
import { listRoute } from "../../../../list-route";

export const POST = listRoute(invitesInput, (member, { invitees }, onProgress, { campaign }) =>
  invite(member, campaign!, invitees, onProgress),
);
