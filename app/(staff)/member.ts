import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import { z } from "zod";
import { asFailure, Failure } from "@/lib/runtime/failure";
import { type Member, memberOf } from "@/lib/accounts/sessions";
import { auth } from "./auth";

const session = z.object({ sessionId: z.uuid() });

export const currentMember = cache(async (): Promise<Member | undefined> => {
  const { data } = session.safeParse(await auth());
  return data && memberOf(data.sessionId, Date.now());
});

/** For pages. */
export const signedInMember = async (): Promise<Member> =>
  (await currentMember()) ?? redirect("/sign-in");

/** For actions and routes. */
export async function requireMember(): Promise<Member> {
  const member = await currentMember();
  if (!member)
    throw new Failure(
      "unauthenticated",
      "You are signed out. Sign in again in another tab, and your work here is kept.",
    );
  return member;
}

/** A page shows what is refused or missing as not found. */
export function orNotFound(error: unknown): never {
  if (asFailure(error)) notFound();
  throw error;
}
