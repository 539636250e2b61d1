import { findLiveCampaign } from "@/lib/campaigns/live";
import { drawnEntries } from "@/lib/results/public-draws";

export async function GET(
  { url }: Request,
  { params }: { params: Promise<{ campaign: string }> },
): Promise<Response> {
  const campaign = await findLiveCampaign((await params).campaign);
  const { round = "", prize = "" } = Object.fromEntries(new URL(url).searchParams);
  if (!campaign?.finalised.has(round) || !campaign.plan.prizes.some(({ id }) => id === prize))
    return new Response(null, { status: 404 });
  return new Response(
    (await drawnEntries(campaign, round, prize)).map((entry) => `${entry}\n`).join(""),
  );
}
