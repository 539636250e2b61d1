import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { runtime } from "@/lib/runtime/runtime";
import { Notice } from "@/lib/ui/staff/surfaces";
import { needsOwner } from "@/lib/workspaces/first-run";
import { currentMember } from "../../member";
import { SignInForm, SingleSignOn } from "../forms";
import { Elsewhere, Heading } from "../parts";

export const metadata = { title: "Sign in" };

export default async function SignInPage({
  searchParams,
}: {
  searchParams: Promise<{ error?: string }>;
}): Promise<ReactNode> {
  if (await currentMember()) redirect("/dashboard");
  if (await needsOwner())
    return (
      <Heading title="Welcome">
        Playbooth has no owner yet. Open the set-up link that the server printed when it started.
      </Heading>
    );
  const { oidc, openSignUp } = runtime().settings;
  const { error } = await searchParams;
  return (
    <>
      <Heading title="Welcome back" />
      {error && (
        <Notice tone="bad">
          {error === "AccessDenied"
            ? "Your address has no account or invitation here, or your provider has not verified it."
            : "Signing in did not work. Try again."}
        </Notice>
      )}
      <SignInForm />
      {oidc && <SingleSignOn />}
      <Elsewhere href="/forgot">Forgot your password?</Elsewhere>
      {openSignUp && <Elsewhere href="/sign-up">Create a workspace</Elsewhere>}
    </>
  );
}
