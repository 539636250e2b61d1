import { z } from "zod";
import { Failure } from "@/lib/runtime/failure";
import { database, runtime } from "@/lib/runtime/runtime";
import { password } from "@/lib/runtime/settings";
import { throttle } from "@/lib/runtime/throttle";
import { createOwnWorkspace, workspaceName } from "@/lib/workspaces/create";
import { hashPassword } from "./passwords";
import { createUser, staffEmail } from "./users";

export const signUpInput = z.object({ workspace: workspaceName, email: staffEmail, password });

const limitSignUps = throttle("10 sign-ups in a row from one address, and then one a minute", {
  burst: 10,
  perSecond: 1 / 60,
});

export async function signUp(
  { workspace, email, password }: z.output<typeof signUpInput>,
  address: string,
  now: number,
): Promise<void> {
  if (!runtime().settings.openSignUp)
    throw new Failure("forbidden", "Sign-up is by invitation. Ask a workspace's owner for one.");
  limitSignUps(address, now);
  const passwordHash = await hashPassword(password);
  await database().transaction(async (tx) => {
    const userId = await createUser(tx, { email, passwordHash, proven: false });
    await createOwnWorkspace(tx, workspace, { userId, name: email });
  });
}
