import type { ActivityFilter } from "@/lib/activity/filter";
import { findCampaign } from "@/lib/campaigns/find";
import { findLiveCampaign } from "@/lib/campaigns/live";
import { database } from "@/lib/runtime/runtime";
import { record } from "@/lib/workspaces/audit-log";
import type { Staff } from "@/lib/workspaces/staff";
import { activitySheet } from "./activity";
import { answersSheet } from "./answers";
import { download, type Format } from "./download";
import { participantsSheet } from "./participants";
import { winnersSheet } from "./winners";

const SHEETS = {
  activity: activitySheet,
  participants: participantsSheet,
  winners: winnersSheet,
  answers: answersSheet,
};

export type ExportName = keyof typeof SHEETS;
export const EXPORTS = Object.keys(SHEETS) as ExportName[];

export async function exportSheet(
  staff: Staff,
  slug: string,
  name: ExportName,
  as: Format,
  filter: ActivityFilter,
): Promise<Response> {
  const campaign = await findCampaign(staff, "read", slug);
  await record(database(), staff, `Exported the ${name} of`, slug);
  return download(
    `${slug}-${name}`,
    as,
    SHEETS[name]({ staff, campaign, live: await findLiveCampaign(slug), filter }),
  );
}
