import { redirect } from "next/navigation";

export default async function CampaignPage({
  params,
}: {
  params: Promise<{ campaign: string }>;
}): Promise<never> {
  redirect(`/dashboard/campaigns/${(await params).campaign}/activity`);
}
