import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { needsOwner } from "@/lib/workspaces/first-run";
import { NewWorkspaceForm } from "../forms";
import { Heading, tokenOf, type WithToken } from "../parts";

export const metadata = { title: "Set up" };

export default async function SetupPage(props: WithToken): Promise<ReactNode> {
  if (!(await needsOwner())) redirect("/dashboard");
  return (
    <>
      <Heading title="Set up Playbooth">Create your workspace and its owner.</Heading>
      <NewWorkspaceForm token={await tokenOf(props)} />
    </>
  );
}
