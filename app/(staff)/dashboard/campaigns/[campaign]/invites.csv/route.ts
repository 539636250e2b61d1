import { csvDownload } from "@/lib/analytics/csv";
import { inviteLinks } from "@/lib/players/invites";
import { staffRoute } from "../../../../staff-route";

export const GET = staffRoute<{ campaign: string }>(async (member, _, { campaign }) =>
  csvDownload(`${campaign}-invites`, await inviteLinks(member, campaign)),
);
