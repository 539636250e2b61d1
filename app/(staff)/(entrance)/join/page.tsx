import type { ReactNode } from "react";
import { runtime } from "@/lib/runtime/runtime";
import { openInvitation } from "@/lib/workspaces/invitations";
import { outcomeOf } from "../../action";
import { currentMember } from "../../member";
import { JoinButton, PasswordForm, SignInForm, SingleSignOn } from "../forms";
import { Elsewhere, Heading, tokenOf, type WithToken } from "../parts";

export const metadata = { title: "Invitation" };

export default async function JoinPage(props: WithToken): Promise<ReactNode> {
  const token = await tokenOf(props);
  const opened = await outcomeOf(() => openInvitation(token, Date.now()));
  if ("refusal" in opened)
    return (
      <>
        <Heading title="Invitation">{opened.refusal.message}</Heading>
        <Elsewhere href="/sign-in">Sign in</Elsewhere>
      </>
    );
  const { workspaceName, email, role, hasAccount } = opened.value;
  const isSignedIn = (await currentMember())?.name === email;
  return (
    <>
      <Heading title={`Join ${workspaceName}`}>
        {email} is invited as {role}.{" "}
        {!isSignedIn && (hasAccount ? "Sign in first." : "Choose a password.")}
      </Heading>
      {isSignedIn ? (
        <JoinButton token={token} />
      ) : hasAccount ? (
        <SignInForm email={email} />
      ) : (
        <PasswordForm token={token} joining />
      )}
      {!isSignedIn && runtime().settings.oidc && <SingleSignOn />}
      {!isSignedIn && hasAccount && <Elsewhere href="/forgot">Forgot your password?</Elsewhere>}
    </>
  );
}
