import { activityFilter } from "@/lib/analytics/activity";
import { exportActivity } from "@/lib/analytics/activity-export";
import { parse } from "@/lib/runtime/failure";
import { staffRoute } from "../../../../staff-route";

export const GET = staffRoute<{ campaign: string }>((member, { url }, { campaign }) =>
  exportActivity(
    member,
    campaign,
    parse(activityFilter, Object.fromEntries(new URL(url).searchParams)),
  ),
);
