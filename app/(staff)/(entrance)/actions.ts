"use server";

import { AuthError } from "next-auth";
import { redirect } from "next/navigation";
import type { z } from "zod";
import { asFailure, Failure, parse } from "@/lib/runtime/failure";
import { completeSetup, setupInput } from "@/lib/workspaces/first-run";
import { endSessions } from "@/lib/workspaces/sessions";
import { outcomeOf } from "../action";
import { credentials, signIn, signOut } from "../auth";
import { currentMember } from "../member";
import type { Outcome } from "../outcome";

async function openSession(given: z.input<typeof credentials>): Promise<void> {
  try {
    await signIn("credentials", { ...parse(credentials, given), redirect: false });
  } catch (error) {
    if (!(error instanceof AuthError)) throw error;
    if (error.type === "CredentialsSignin")
      throw new Failure("unauthenticated", "The email address or the password is wrong.");
    throw asFailure(error.cause?.err) ?? error;
  }
}

export async function enter(given: z.input<typeof credentials>): Promise<Outcome<void>> {
  return outcomeOf(() => openSession(given));
}

export async function setUp(given: z.input<typeof setupInput>): Promise<Outcome<void>> {
  return outcomeOf(async () => {
    const input = parse(setupInput, given);
    await completeSetup(input);
    await openSession(input);
  });
}

export async function leave(): Promise<void> {
  const member = await currentMember();
  if (member) await endSessions(member);
  await signOut({ redirect: false });
  redirect("/sign-in");
}
