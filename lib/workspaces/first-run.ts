import { timingSafeEqual } from "node:crypto";
import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/client";
import { installation, users, workspaces } from "@/db/schema/workspaces";
import { Failure } from "@/lib/runtime/failure";
import { database, runtime } from "@/lib/runtime/runtime";
import { keyedHash } from "@/lib/runtime/secrets";
import { password } from "@/lib/runtime/settings";
import { storeApiKey } from "./api-keys";
import { createOwner, createWorkspace } from "./create";
import type { Staff } from "./staff";

const FIRST_WORKSPACE = "main";

export const setupInput = z.object({
  token: z.string(),
  workspace: z
    .string()
    .trim()
    .min(1, "Name your workspace.")
    .max(100, "Use at most 100 characters."),
  email: z.string().trim().pipe(z.email("Use an email address, such as you@example.com.")),
  password,
});

const takeTurn = (tx: Db): Promise<unknown> => tx.select().from(installation).for("update");

export const needsOwner = async (db: Db = database()): Promise<boolean> =>
  (await db.$count(users)) === 0;

/** It opens the set-up page for as long as there is no owner. */
export const setupToken = (): string => keyedHash("set-up link", "").slice(0, 32);

/** On an empty database, makes the first workspace with what the settings give, and returns its owner's rights. */
export function prepareFirstWorkspace(): Promise<Staff | undefined> {
  const { owner, apiKey } = runtime().settings;
  return database().transaction(async (tx) => {
    await takeTurn(tx);
    const [existing] = await tx.select().from(workspaces).limit(1);
    const created = existing
      ? undefined
      : await createWorkspace(tx, FIRST_WORKSPACE, "My workspace");
    const workspaceId = existing?.id ?? created!.workspaceId;
    const ownerless = await needsOwner(tx);
    if (ownerless && owner) await createOwner(tx, workspaceId, owner);
    if (ownerless && apiKey)
      await storeApiKey(tx, workspaceId, apiKey, { name: "PLAYBOOTH_API_KEY", role: "owner" });
    return created;
  });
}

export async function completeSetup({
  token,
  workspace,
  ...owner
}: z.output<typeof setupInput>): Promise<void> {
  const [given, expected] = [token, setupToken()].map((text) =>
    Buffer.from(keyedHash("comparison", text)),
  );
  if (!timingSafeEqual(given!, expected!)) {
    throw new Failure(
      "forbidden",
      "This link is not the one that the server printed when it started.",
    );
  }
  await database().transaction(async (tx) => {
    await takeTurn(tx);
    if (!(await needsOwner(tx)))
      throw new Failure("forbidden", "Playbooth is already set up. Sign in instead.");
    const [first] = await tx
      .update(workspaces)
      .set({ name: workspace })
      .where(eq(workspaces.key, FIRST_WORKSPACE))
      .returning();
    await createOwner(tx, first!.id, owner);
  });
}
