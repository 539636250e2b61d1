import type { ReactNode } from "react";
import { PasswordForm } from "../forms";
import { Elsewhere, Heading, tokenOf, type WithToken } from "../parts";

export const metadata = { title: "New password" };

export default async function ResetPage(props: WithToken): Promise<ReactNode> {
  return (
    <>
      <Heading title="Choose a new password">It signs you out on every other device.</Heading>
      <PasswordForm token={await tokenOf(props)} />
      <Elsewhere href="/forgot">Ask for a new link</Elsewhere>
    </>
  );
}
