"use server";

import { AuthError } from "next-auth";
import { redirect } from "next/navigation";
import { z } from "zod";
import { mailResetLink, resetInput, resetPassword } from "@/lib/accounts/reset";
import { endSession } from "@/lib/accounts/sessions";
import { signUp, signUpInput } from "@/lib/accounts/sign-up";
import { staffEmail } from "@/lib/accounts/users";
import { asFailure, Failure } from "@/lib/runtime/failure";
import { completeSetup, setupInput } from "@/lib/workspaces/first-run";
import { joinAsMember, joinAsNewcomer } from "@/lib/workspaces/invitations";
import { clientAddress } from "../../client-address";
import { publicAction, staffAction } from "../action";
import { credentials, signIn, signOut } from "../auth";
import { currentMember } from "../member";

async function signInWith({ email, password }: z.output<typeof credentials>): Promise<void> {
  try {
    await signIn("credentials", { email, password, redirect: false });
  } catch (error) {
    if (!(error instanceof AuthError)) throw error;
    if (error.type === "CredentialsSignin")
      throw new Failure("unauthenticated", "The email address or the password is wrong.");
    throw asFailure(error.cause?.err) ?? error;
  }
}

export const enter = publicAction(credentials, signInWith);

/** Returns the identity provider's address. */
export const beginSingleSignOn = publicAction(z.null(), (): Promise<string> =>
  signIn("oidc", { redirect: false, redirectTo: "/dashboard" }),
);

export const setUp = publicAction(setupInput, async (input) => {
  await completeSetup(input);
  await signInWith(input);
});

export const register = publicAction(signUpInput, async (input) => {
  await signUp(input, await clientAddress(), Date.now());
  await signInWith(input);
});

export const askForReset = publicAction(z.object({ email: staffEmail }), async ({ email }) =>
  mailResetLink(email, await clientAddress(), Date.now()),
);

export const reset = publicAction(resetInput, async (input) =>
  signInWith({ ...input, email: await resetPassword(input, Date.now()) }),
);

export const joinAnew = publicAction(resetInput, async ({ token, password }) =>
  signInWith({ password, email: await joinAsNewcomer(token, password, Date.now()) }),
);

export const join = staffAction(z.string().max(200), (member, token) =>
  joinAsMember(member, token, Date.now()),
);

export async function leave(): Promise<void> {
  const member = await currentMember();
  if (member) await endSession(member);
  await signOut({ redirect: false });
  redirect("/sign-in");
}
