import { exportInvites } from "@/lib/players/invites";
import { staffRoute } from "../../../../staff-route";

export const GET = staffRoute<{ campaign: string }>((member, _, { campaign }) =>
  exportInvites(member, campaign),
);
