import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import { z } from "zod";
import { asFailure, Failure } from "@/lib/runtime/failure";
import { type Member, memberOf } from "@/lib/workspaces/sessions";
import { auth } from "./auth";

const session = z.object({ userId: z.uuid(), version: z.int() });

export const currentMember = cache(async (): Promise<Member | undefined> => {
  const { data } = session.safeParse(await auth());
  return data && memberOf(data);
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
