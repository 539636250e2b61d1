import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Notice } from "@/lib/ui/staff/surfaces";
import { needsOwner } from "@/lib/workspaces/first-run";
import { currentMember } from "../../member";
import { SignInForm } from "../forms";

export const metadata = { title: "Sign in" };

export default async function SignInPage(): Promise<ReactNode> {
  if (await currentMember()) redirect("/dashboard");
  return (
    <>
      <h1 className="text-xl font-bold">Welcome back</h1>
      {(await needsOwner()) ? (
        <Notice>
          Playbooth has no owner yet. Open the set-up link that the server printed when it started.
        </Notice>
      ) : (
        <SignInForm />
      )}
    </>
  );
}
