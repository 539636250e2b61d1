import type { ReactNode } from "react";
import { BLANK, templates } from "@/lib/campaigns/templates";
import { PageFrame } from "../page-frame";
import { Gallery } from "./gallery";

export const metadata = { title: "New campaign" };

export default function NewCampaignPage(): ReactNode {
  const blank = {
    key: BLANK,
    title: "Blank campaign",
    summary: "Start from nothing, and write your own questions.",
    theme: "festival" as const,
  };
  return (
    <PageFrame
      title="New campaign"
      description="Every template is ready to publish, and all of it can be changed."
    >
      <Gallery templates={[blank, ...templates]} />
    </PageFrame>
  );
}
