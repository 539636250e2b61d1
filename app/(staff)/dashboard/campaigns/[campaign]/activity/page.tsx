import type { ReactNode } from "react";
import { activityQuery, listActivity } from "@/lib/activity/list";
import { orNotFound, signedInMember } from "../../../../member";
import { ActivityTab } from "./activity";

export const metadata = { title: "Activity" };

export default async function ActivityPage({
  params,
}: {
  params: Promise<{ campaign: string }>;
}): Promise<ReactNode> {
  const firstPage = await listActivity(
    await signedInMember(),
    (await params).campaign,
    activityQuery.parse({}),
  ).catch(orNotFound);
  return <ActivityTab firstPage={firstPage} />;
}
