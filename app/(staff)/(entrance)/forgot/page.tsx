import type { ReactNode } from "react";
import { canMail } from "@/lib/runtime/mail";
import { Notice } from "@/lib/ui/staff/surfaces";
import { ForgotForm } from "../forms";
import { Elsewhere, Heading } from "../parts";

export const metadata = { title: "Forgotten password" };

export default function ForgotPage(): ReactNode {
  return (
    <>
      <Heading title="Forgot your password?" />
      {canMail() ? (
        <ForgotForm />
      ) : (
        <Notice>
          This server sends no mail. Ask whoever runs it for <code>playbooth reset-password</code>.
        </Notice>
      )}
      <Elsewhere href="/sign-in">Back to signing in</Elsewhere>
    </>
  );
}
