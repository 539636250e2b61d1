import type { ReactNode } from "react";
import { getDraft } from "@/lib/campaigns/drafts";
import { getStatus } from "@/lib/campaigns/list";
import { games } from "@/lib/games/registry";
import { generatesUnaided } from "@/lib/generation/generate";
import { may } from "@/lib/workspaces/staff";
import { orNotFound, signedInMember } from "../../../member";
import { CampaignFrame } from "./frame";

interface Props {
  params: Promise<{ campaign: string }>;
  children: ReactNode;
}

export default async function CampaignLayout({ params, children }: Props): Promise<ReactNode> {
  const [member, { campaign: slug }] = await Promise.all([signedInMember(), params]);
  const status = await getStatus(member, slug, Date.now()).catch(orNotFound);
  // A draft holds the answer keys, so it never reaches an analyst's browser.
  const draft = may(member, "edit") ? await getDraft(member, slug) : undefined;
  const kinds = await Promise.all(
    games.map(async ({ kind, title, summary, contentTab, archive }) => ({
      kind,
      title,
      summary,
      contentTab,
      hasArchive: Boolean(archive),
      generatesUnaided: await generatesUnaided(kind),
    })),
  );
  return (
    <CampaignFrame key={slug} slug={slug} initialStatus={status} draft={draft} kinds={kinds}>
      {children}
    </CampaignFrame>
  );
}
