import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { needsOwner } from "@/lib/workspaces/first-run";
import { SetupForm } from "../forms";

export const metadata = { title: "Set up" };

export default async function SetupPage({
  searchParams,
}: {
  searchParams: Promise<{ token?: string }>;
}): Promise<ReactNode> {
  if (!(await needsOwner())) redirect("/dashboard");
  return (
    <>
      <header>
        <h1 className="text-xl font-bold">Set up Playbooth</h1>
        <p className="text-muted">Create your workspace and its owner.</p>
      </header>
      <SetupForm token={String((await searchParams).token ?? "")} />
    </>
  );
}
