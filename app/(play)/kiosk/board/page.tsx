import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { eventBoard } from "@/lib/kiosks/screens";
import { stageOf } from "@/lib/screens/wording";
import { Backdrop } from "../../backdrop";
import { pairedCampaign } from "../device";
import { BigBoard } from "./big-board";

export const metadata = { title: "Scoreboard", robots: "noindex" };

export default async function BoardPage({
  searchParams,
}: {
  searchParams: Promise<{ span?: string }>;
}): Promise<ReactNode> {
  const campaign = (await pairedCampaign()) ?? redirect("/kiosk");
  const span = (await searchParams).span === "today" ? "today" : "event";
  const { design, language } = campaign.plan.document;
  return (
    <Backdrop design={design} language={language}>
      <BigBoard
        stage={stageOf(campaign, language)}
        span={span}
        first={await eventBoard(campaign, span, Date.now())}
      />
    </Backdrop>
  );
}
