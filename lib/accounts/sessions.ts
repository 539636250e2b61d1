import { and, eq, gt, lt, ne } from "drizzle-orm";
import type { Db } from "@/db/client";
import { members, sessions, users } from "@/db/schema/accounts";
import { workspaces } from "@/db/schema/workspaces";
import { found } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import type { Role, Staff } from "@/lib/workspaces/staff";

export const SESSION_SECONDS = 14 * 86_400;

export interface Membership {
  workspaceId: string;
  workspaceKey: string;
  workspaceName: string;
  role: Role;
}

/** Someone who is signed in, in the workspace that they have open. */
export interface Member extends Staff, Membership {
  userId: string;
  sessionId: string;
  memberships: Membership[];
}

export async function openSession(userId: string, now: number): Promise<string> {
  const [session] = await database()
    .insert(sessions)
    .values({ userId, expiresAt: now + SESSION_SECONDS * 1000 })
    .returning({ id: sessions.id });
  return session!.id;
}

export async function memberOf(sessionId: string, now: number): Promise<Member | undefined> {
  const rows = await database()
    .select({
      user: { userId: users.id, name: users.email },
      openedId: sessions.openedId,
      membership: {
        workspaceId: workspaces.id,
        workspaceKey: workspaces.key,
        workspaceName: workspaces.name,
        role: members.role,
      },
    })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .innerJoin(members, eq(members.userId, users.id))
    .innerJoin(workspaces, eq(workspaces.id, members.workspaceId))
    .where(and(eq(sessions.id, sessionId), gt(sessions.expiresAt, now)))
    .orderBy(members.createdAt)
    .prepare("member")
    .execute();
  const open =
    rows.find(({ openedId, membership }) => openedId === membership.workspaceId) ?? rows[0];
  return (
    open && {
      ...open.user,
      ...open.membership,
      sessionId,
      memberships: rows.map(({ membership }) => membership),
    }
  );
}

export async function noteOpened(db: Db, sessionId: string, workspaceId: string): Promise<void> {
  await db.update(sessions).set({ openedId: workspaceId }).where(eq(sessions.id, sessionId));
}

export function switchWorkspace({ sessionId, memberships }: Member, key: string): Promise<void> {
  const { workspaceId } = found(
    memberships.find(({ workspaceKey }) => workspaceKey === key),
    "workspace",
  );
  return noteOpened(database(), sessionId, workspaceId);
}

export async function endSession({ sessionId }: Member): Promise<void> {
  await database().delete(sessions).where(eq(sessions.id, sessionId));
}

/** Signs someone out on every device, apart from the one with the `kept` session. */
export async function endSessions(db: Db, userId: string, kept?: string): Promise<void> {
  await db
    .delete(sessions)
    .where(and(eq(sessions.userId, userId), kept ? ne(sessions.id, kept) : undefined));
}

export const signOutEverywhere = ({ userId }: Member): Promise<void> =>
  endSessions(database(), userId);

export async function dropOldSessions(now: number): Promise<void> {
  await database().delete(sessions).where(lt(sessions.expiresAt, now));
}
