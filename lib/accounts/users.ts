import { and, eq, inArray, notExists } from "drizzle-orm";
import type { Db } from "@/db/client";
import { members, users } from "@/db/schema/accounts";
import { emailAddress } from "@/lib/players/email-codes";
import { invalidField } from "@/lib/runtime/failure";

export type User = typeof users.$inferSelect;

export const staffEmail = emailAddress.transform((email) => email.toLowerCase());

export async function findUser(db: Db, email: string): Promise<User | undefined> {
  const [user] = await db.select().from(users).where(eq(users.email, email.trim().toLowerCase()));
  return user;
}

export async function createUser(
  tx: Db,
  user: Pick<User, "email" | "passwordHash" | "proven">,
): Promise<string> {
  const [created] = await tx
    .insert(users)
    .values({ ...user, email: user.email.toLowerCase() })
    .onConflictDoNothing()
    .returning({ id: users.id });
  if (!created) throw invalidField("email", "This address has an account. Sign in instead.");
  return created.id;
}

/** An account lasts as long as it belongs to a workspace. */
export async function dropStrandedUsers(tx: Db, userIds: string[]): Promise<void> {
  const belongs = tx.select().from(members).where(eq(members.userId, users.id));
  await tx.delete(users).where(and(inArray(users.id, userIds), notExists(belongs)));
}
