import type { Db } from "@/db/client";
import { lobbies, members, users, workspaces } from "@/db/schema/workspaces";
import { randomSecret, seal } from "@/lib/runtime/secrets";
import { hashPassword } from "./passwords";
import type { Staff } from "./staff";

export async function createWorkspace(tx: Db, key: string, name: string): Promise<Staff> {
  const [workspace] = await tx.insert(workspaces).values({ key, name }).returning();
  const workspaceId = workspace!.id;
  await tx
    .insert(lobbies)
    .values({ workspaceId, key: "main", name: "Games", sealedSecret: seal(randomSecret()) });
  return { workspaceId, role: "owner", name: "Playbooth" };
}

export async function createOwner(
  tx: Db,
  workspaceId: string,
  { email, password }: { email: string; password: string },
): Promise<void> {
  const [user] = await tx
    .insert(users)
    .values({ email: email.toLowerCase(), passwordHash: await hashPassword(password) })
    .returning();
  await tx.insert(members).values({ workspaceId, userId: user!.id, role: "owner" });
}
