import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { may } from "@/lib/workspaces/staff";
import { signedInMember } from "../member";
import { CampaignList } from "./campaign-list";

export const metadata = { title: "Campaigns" };

export default async function CampaignsPage(): Promise<ReactNode> {
  if (!may(await signedInMember(), "read")) redirect("/dashboard/booth");
  return <CampaignList />;
}
