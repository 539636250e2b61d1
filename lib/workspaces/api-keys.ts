import { createHash } from "node:crypto";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { type Db, owned } from "@/db/client";
import { apiKeys } from "@/db/schema/workspaces";
import { Failure, found } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import { randomSecret } from "@/lib/runtime/secrets";
import { record } from "./audit-log";
import { allow, type Role, type Staff } from "./staff";

export const apiKeyInput = z.strictObject({
  name: z.string().trim().min(1, "Say what the key is for.").max(100),
  role: z.enum(["owner", "editor", "analyst"]),
});

export type ApiKeyInput = z.output<typeof apiKeyInput>;

const hashOf = (key: string): string => createHash("sha256").update(key).digest("hex");

export async function storeApiKey(
  db: Db,
  workspaceId: string,
  key: string,
  input: ApiKeyInput,
): Promise<void> {
  await db
    .insert(apiKeys)
    .values({ workspaceId, hash: hashOf(key), ...input })
    .onConflictDoNothing();
}

/** Returns the key, which cannot be read again. */
export async function createApiKey(staff: Staff, input: ApiKeyInput): Promise<string> {
  allow(staff, "administer");
  const key = `pb_${randomSecret()}`;
  await database().transaction(async (tx) => {
    await storeApiKey(tx, staff.workspaceId, key, input);
    await record(tx, staff, `Created the ${input.role} key`, input.name);
  });
  return key;
}

export async function listApiKeys(
  staff: Staff,
): Promise<{ id: string; name: string; role: Role; createdAt: Date }[]> {
  allow(staff, "administer");
  const { id, name, role, createdAt } = apiKeys;
  return database()
    .select({ id, name, role, createdAt })
    .from(apiKeys)
    .where(owned(staff, apiKeys))
    .orderBy(createdAt);
}

export async function revokeApiKey(staff: Staff, id: string): Promise<void> {
  allow(staff, "administer");
  await database().transaction(async (tx) => {
    const [key] = await tx
      .delete(apiKeys)
      .where(owned(staff, apiKeys, eq(apiKeys.id, id)))
      .returning();
    await record(tx, staff, "Revoked the key", found(key, "key").name);
  });
}

export async function staffWithKey(key: string): Promise<Staff> {
  const { workspaceId, role, name } = apiKeys;
  const [staff] = await database()
    .select({ workspaceId, role, name })
    .from(apiKeys)
    .where(eq(apiKeys.hash, hashOf(key)))
    .prepare("key")
    .execute();
  if (!staff) throw new Failure("unauthenticated", "Send a valid API key as a bearer token.");
  return { ...staff, name: `Key: ${staff.name}` };
}
