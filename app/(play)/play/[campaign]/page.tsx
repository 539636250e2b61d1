import type { Metadata } from "next";
import { cookies } from "next/headers";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { findLiveCampaign } from "@/lib/campaigns/live";
import { runtime } from "@/lib/runtime/runtime";
import { arrive, linkParameters } from "@/lib/screens/arrive";
import { stageOf } from "@/lib/screens/wording";
import { Backdrop } from "../../backdrop";
import { CampaignPage } from "../../screens/campaign-page";
import { PASS_COOKIE } from "../../screens/pass-cookie";
import { act } from "./actions";

interface Props {
  params: Promise<{ campaign: string }>;
  searchParams: Promise<object>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const campaign = await findLiveCampaign((await params).campaign);
  if (!campaign) return {};
  const { name: title, subtitle: description } = campaign.plan.document;
  const image = `${runtime().settings.url}/play/${campaign.slug}/preview.png`;
  return {
    title,
    description,
    openGraph: { title, description, images: image },
    twitter: { card: "summary_large_image" },
    robots: campaign.rehearsal ? "noindex" : undefined,
  };
}

export default async function PlayPage({ params, searchParams }: Props): Promise<ReactNode> {
  const remembered = (await cookies()).get(PASS_COOKIE)?.value;
  const campaign = (await findLiveCampaign((await params).campaign)) ?? notFound();
  const link = linkParameters.parse(await searchParams);
  const { design, language } = campaign.plan.document;
  const stage = stageOf(campaign, link.lang ?? language);
  return (
    <Backdrop design={design} language={stage.language}>
      <CampaignPage
        stage={stage}
        arrival={await arrive(campaign, link, remembered, Date.now())}
        act={act}
      />
    </Backdrop>
  );
}
