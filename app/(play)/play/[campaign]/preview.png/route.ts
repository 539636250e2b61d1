import { previewImage } from "@/lib/assets/preview";
import { findLiveCampaign } from "@/lib/campaigns/live";

export async function GET(
  _: Request,
  { params }: { params: Promise<{ campaign: string }> },
): Promise<Response> {
  const campaign = await findLiveCampaign((await params).campaign);
  if (!campaign) return new Response(null, { status: 404 });
  return new Response(new Uint8Array(await previewImage(campaign)), {
    headers: { "content-type": "image/png", "cache-control": "public, max-age=3600" },
  });
}
