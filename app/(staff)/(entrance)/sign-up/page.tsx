import type { ReactNode } from "react";
import { runtime } from "@/lib/runtime/runtime";
import { Notice } from "@/lib/ui/staff/surfaces";
import { NewWorkspaceForm } from "../forms";
import { Elsewhere, Heading } from "../parts";

export const metadata = { title: "Sign up" };

export default function SignUpPage(): ReactNode {
  return (
    <>
      <Heading title="Create a workspace" />
      {runtime().settings.openSignUp ? (
        <NewWorkspaceForm />
      ) : (
        <Notice>Sign-up is by invitation. Ask a workspace’s owner for one.</Notice>
      )}
      <Elsewhere href="/sign-in">Sign in instead</Elsewhere>
    </>
  );
}
