import { and, eq, sql } from "drizzle-orm";
import { members, users, workspaces } from "@/db/schema/workspaces";
import { database } from "@/lib/runtime/runtime";
import { throttle } from "@/lib/runtime/throttle";
import { isPassword } from "./passwords";
import type { Staff } from "./staff";

export interface Session {
  userId: string;
  version: number;
}

export interface Member extends Staff {
  userId: string;
  workspaceKey: string;
  workspaceName: string;
}

const limitTries = throttle("10 sign-ins in a row, and then two a minute", {
  burst: 10,
  perSecond: 1 / 30,
});

export async function checkPassword(
  email: string,
  password: string,
  address: string,
  now: number,
): Promise<Session | undefined> {
  const normalised = email.trim().toLowerCase();
  limitTries(`${address} ${normalised}`, now);
  const [user] = await database().select().from(users).where(eq(users.email, normalised));
  const matches = await isPassword(password, user?.passwordHash);
  return user && matches ? { userId: user.id, version: user.sessionVersion } : undefined;
}

export async function memberOf({ userId, version }: Session): Promise<Member | undefined> {
  const [member] = await database()
    .select({
      userId: users.id,
      name: users.email,
      role: members.role,
      workspaceId: workspaces.id,
      workspaceKey: workspaces.key,
      workspaceName: workspaces.name,
    })
    .from(users)
    .innerJoin(members, eq(members.userId, users.id))
    .innerJoin(workspaces, eq(workspaces.id, members.workspaceId))
    .where(and(eq(users.id, userId), eq(users.sessionVersion, version)))
    .prepare("member")
    .execute();
  return member;
}

/** Ends the member's sessions on every device. */
export async function endSessions({ userId }: Member): Promise<void> {
  await database()
    .update(users)
    .set({ sessionVersion: sql`${users.sessionVersion} + 1` })
    .where(eq(users.id, userId));
}
