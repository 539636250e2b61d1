import { z } from "zod";
import type { Db } from "@/db/client";
import { members } from "@/db/schema/accounts";
import { lobbies, workspaces } from "@/db/schema/workspaces";
import { newId, slugOf } from "@/lib/engine/fields";
import { randomSecret, seal } from "@/lib/runtime/secrets";
import { record } from "./audit-log";
import type { Staff } from "./staff";

/** The key of the workspace that the first start makes. */
export const HOST_WORKSPACE = "main";

export const workspaceName = z
  .string()
  .trim()
  .min(1, "Name the workspace.")
  .max(100, "Use at most 100 characters.");

/** A key that is taken gets a random ending. */
export async function createWorkspace(tx: Db, key: string, name: string): Promise<Staff> {
  const [workspace] = await tx
    .insert(workspaces)
    .values({ key, name })
    .onConflictDoNothing()
    .returning();
  if (!workspace) return createWorkspace(tx, `${key}-${newId().slice(0, 4)}`, name);
  const workspaceId = workspace.id;
  await tx
    .insert(lobbies)
    .values({ workspaceId, key: "main", name: "Games", sealedSecret: seal(randomSecret()) });
  return { workspaceId, role: "owner", name: "Playbooth" };
}

/** Returns the workspace's ID. */
export async function createOwnWorkspace(
  tx: Db,
  name: string,
  owner: { userId: string; name: string },
): Promise<string> {
  const { workspaceId, role } = await createWorkspace(tx, slugOf(name) || "workspace", name);
  await tx.insert(members).values({ workspaceId, userId: owner.userId, role });
  await record(tx, { workspaceId, role, name: owner.name }, "Created the workspace", name);
  return workspaceId;
}
