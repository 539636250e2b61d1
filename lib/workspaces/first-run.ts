import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/client";
import { members, users } from "@/db/schema/accounts";
import { installation, workspaces } from "@/db/schema/workspaces";
import { hashPassword } from "@/lib/accounts/passwords";
import { signUpInput } from "@/lib/accounts/sign-up";
import { createUser } from "@/lib/accounts/users";
import { Failure } from "@/lib/runtime/failure";
import { database, runtime } from "@/lib/runtime/runtime";
import { isSameSecret, keyedHash } from "@/lib/runtime/secrets";
import { storeApiKey } from "./api-keys";
import { createWorkspace, HOST_WORKSPACE } from "./create";
import type { Staff } from "./staff";

export const setupInput = signUpInput.extend({ token: z.string() });

export const needsOwner = async (db: Db = database()): Promise<boolean> =>
  (await db.$count(users)) === 0;

/** It opens the set-up page for as long as there is no owner. */
export const setupToken = (): string => keyedHash("set-up link", "").slice(0, 32);

/** The one workspace of an installation that has no owner, made if need be. */
async function ownerlessWorkspace(
  tx: Db,
): Promise<{ workspaceId: string; founder?: Staff } | undefined> {
  await tx.select().from(installation).for("update");
  if (!(await needsOwner(tx))) return undefined;
  const [existing] = await tx.select().from(workspaces).limit(1);
  if (existing) return { workspaceId: existing.id };
  const founder = await createWorkspace(tx, HOST_WORKSPACE, "My workspace");
  return { workspaceId: founder.workspaceId, founder };
}

async function createOwner(
  tx: Db,
  workspaceId: string,
  { email, password }: { email: string; password: string },
): Promise<void> {
  const userId = await createUser(tx, {
    email,
    passwordHash: await hashPassword(password),
    proven: true,
  });
  await tx.insert(members).values({ workspaceId, userId, role: "owner" });
}

/** On an empty database, makes the first workspace with what the settings give, and returns its owner's rights. */
export function prepareFirstWorkspace(): Promise<Staff | undefined> {
  const { owner, apiKey } = runtime().settings;
  return database().transaction(async (tx) => {
    const first = await ownerlessWorkspace(tx);
    if (first && owner) await createOwner(tx, first.workspaceId, owner);
    if (first && apiKey)
      await storeApiKey(tx, first.workspaceId, apiKey, {
        name: "PLAYBOOTH_API_KEY",
        role: "owner",
      });
    return first?.founder;
  });
}

export async function completeSetup({
  token,
  workspace,
  ...owner
}: z.output<typeof setupInput>): Promise<void> {
  if (!isSameSecret(token, setupToken()))
    throw new Failure(
      "forbidden",
      "This link is not the one that the server printed when it started.",
    );
  await database().transaction(async (tx) => {
    const first = await ownerlessWorkspace(tx);
    if (!first) throw new Failure("forbidden", "Playbooth is already set up. Sign in instead.");
    await tx
      .update(workspaces)
      .set({ name: workspace })
      .where(eq(workspaces.id, first.workspaceId));
    await createOwner(tx, first.workspaceId, owner);
  });
}
