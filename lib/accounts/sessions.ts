import { and, eq, gt, lt, ne } from "drizzle-orm";
import { type Db, isoOrNull, owned, sqlOf } from "@/db/client";
import { members, sessions, users } from "@/db/schema/accounts";
import { workspaces } from "@/db/schema/workspaces";
import { found } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import type { Role, Staff } from "@/lib/workspaces/staff";
import type { User } from "./users";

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

/** Who has proved themselves, and the password that they had at that moment. */
export type Proof = Pick<User, "id" | "passwordHash">;

/** It opens the workspace that they last had open. Undefined if the password has changed since it was checked. */
export async function openSession(
  { id, passwordHash }: Proof,
  now: number,
): Promise<string | undefined> {
  const [session] = await sqlOf(database())`
    insert into sessions (user_id, workspace_id, expires_at)
    select id, workspace_id, ${isoOrNull(now + SESSION_SECONDS * 1000)}::timestamptz from users join members on user_id = id
    where id = ${id} and password_hash is not distinct from ${passwordHash} order by opened_at desc limit 1 for share of users
    returning id`;
  return session?.id;
}

export async function memberOf(sessionId: string, now: number): Promise<Member | undefined> {
  const rows = await database()
    .select({
      user: { userId: users.id, name: users.email },
      openedId: sessions.workspaceId,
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
    .orderBy(workspaces.name)
    .prepare("member")
    .execute();
  const open = rows.find(({ openedId, membership }) => openedId === membership.workspaceId);
  return (
    open && {
      ...open.user,
      ...open.membership,
      sessionId,
      memberships: rows.map(({ membership }) => membership),
    }
  );
}

export async function noteOpened(
  db: Db,
  { userId, sessionId }: Member,
  workspaceId: string,
): Promise<void> {
  await db
    .update(members)
    .set({ openedAt: new Date() })
    .where(owned({ workspaceId }, members, eq(members.userId, userId)));
  await db.update(sessions).set({ workspaceId }).where(eq(sessions.id, sessionId));
}

export function switchWorkspace(member: Member, key: string): Promise<void> {
  const { workspaceId } = found(
    member.memberships.find(({ workspaceKey }) => workspaceKey === key),
    "workspace",
  );
  return noteOpened(database(), member, workspaceId);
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
