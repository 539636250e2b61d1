import { exportCampaign } from "@/lib/campaigns/transfer";
import { staffRoute } from "../../../../staff-route";

export const GET = staffRoute<{ campaign: string }>((member, _, { campaign }) =>
  exportCampaign(member, campaign),
);
