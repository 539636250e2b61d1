import { and, eq, gt } from "drizzle-orm";
import { z } from "zod";
import { type Db, owned } from "@/db/client";
import { invitations, members } from "@/db/schema/accounts";
import { workspaces } from "@/db/schema/workspaces";
import { hashPassword } from "@/lib/accounts/passwords";
import { type Member, noteOpened } from "@/lib/accounts/sessions";
import { createUser, findUser, staffEmail } from "@/lib/accounts/users";
import { Failure, found, invalidField } from "@/lib/runtime/failure";
import { sendMail } from "@/lib/runtime/mail";
import { database, runtime } from "@/lib/runtime/runtime";
import { keyedHash, randomSecret } from "@/lib/runtime/secrets";
import { throttle } from "@/lib/runtime/throttle";
import { record } from "./audit-log";
import { listMembers } from "./members";
import { allow, ROLES, type Staff } from "./staff";

const VALID_MS = 7 * 86_400_000;

type Invitation = typeof invitations.$inferSelect;
export type ShownInvitation = Pick<Invitation, "id" | "email" | "role" | "expiresAt">;

export const invitationInput = z.object({ email: staffEmail, role: z.enum(ROLES) });

const limitInviting = throttle("100 invitations in a row, and then one a minute", {
  burst: 100,
  perSecond: 1 / 60,
});

const hashOf = (token: string): string => keyedHash("invitations", token);

/** The link cannot be read again. Inviting an address anew makes its earlier link useless. */
export async function inviteMember(
  member: Member,
  { email, role }: z.output<typeof invitationInput>,
  now: number,
): Promise<{ link: string; mailed: boolean }> {
  if ((await listMembers(member)).some((colleague) => colleague.email === email))
    throw invalidField("email", "They are a member already.");
  limitInviting(member.userId, now);
  const token = randomSecret();
  const set = { role, tokenHash: hashOf(token), expiresAt: now + VALID_MS };
  await database().transaction(async (tx) => {
    await tx
      .insert(invitations)
      .values({ workspaceId: member.workspaceId, email, ...set })
      .onConflictDoUpdate({ target: [invitations.workspaceId, invitations.email], set });
    await record(tx, member, `Invited as ${role}`, email);
  });
  const link = `${runtime().settings.url}/join?token=${token}`;
  const mailed = await sendMail({
    to: email,
    subject: `Join ${member.workspaceName} on Playbooth`,
    text: `${member.name} invites you to ${member.workspaceName} as ${role}. Open this link within a week:\n\n${link}`,
  });
  return { link, mailed };
}

export async function listInvitations(staff: Staff, now: number): Promise<ShownInvitation[]> {
  allow(staff, "administer");
  const { id, email, role, expiresAt } = invitations;
  return database()
    .select({ id, email, role, expiresAt })
    .from(invitations)
    .where(owned(staff, invitations, gt(expiresAt, now)))
    .orderBy(email);
}

export async function withdrawInvitation(staff: Staff, id: string): Promise<void> {
  allow(staff, "administer");
  await database().transaction(async (tx) => {
    const [gone] = await tx
      .delete(invitations)
      .where(owned(staff, invitations, eq(invitations.id, id)))
      .returning();
    await record(tx, staff, "Withdrew the invitation of", found(gone, "invitation").email);
  });
}

export const invitationsTo = (db: Db, email: string, now: number): Promise<Invitation[]> =>
  db
    .select()
    .from(invitations)
    .where(and(eq(invitations.email, email), gt(invitations.expiresAt, now)));

/** What the holder of a link is invited to. */
export async function openInvitation(
  token: string,
  now: number,
): Promise<Invitation & { workspaceName: string; hasAccount: boolean }> {
  const [row] = await database()
    .select({ invitation: invitations, workspaceName: workspaces.name })
    .from(invitations)
    .innerJoin(workspaces, eq(workspaces.id, invitations.workspaceId))
    .where(and(eq(invitations.tokenHash, hashOf(token)), gt(invitations.expiresAt, now)));
  if (!row)
    throw new Failure(
      "forbidden",
      "This invitation has been used, withdrawn or has expired. Ask for a new one.",
    );
  const { invitation, workspaceName } = row;
  return {
    ...invitation,
    workspaceName,
    hasAccount: Boolean(await findUser(database(), invitation.email)),
  };
}

export async function admitInvited(
  tx: Db,
  { tokenHash, workspaceId, email, role }: Invitation,
  userId: string,
): Promise<void> {
  const [used] = await tx
    .delete(invitations)
    .where(eq(invitations.tokenHash, tokenHash))
    .returning();
  found(used, "invitation");
  await tx.insert(members).values({ workspaceId, userId, role }).onConflictDoNothing();
  await record(tx, { workspaceId, role, name: email }, "Joined as", role);
}

/** Makes the account of someone who has none, and returns its address. */
export async function joinAsNewcomer(
  token: string,
  password: string,
  now: number,
): Promise<string> {
  const invitation = await openInvitation(token, now);
  const user = {
    email: invitation.email,
    passwordHash: await hashPassword(password),
    proven: false,
  };
  await database().transaction(async (tx) =>
    admitInvited(tx, invitation, await createUser(tx, user)),
  );
  return invitation.email;
}

export async function joinAsMember(member: Member, token: string, now: number): Promise<void> {
  const invitation = await openInvitation(token, now);
  if (invitation.email !== member.name)
    throw new Failure("forbidden", `This invitation is for ${invitation.email}.`);
  await database().transaction(async (tx) => {
    await admitInvited(tx, invitation, member.userId);
    await noteOpened(tx, member, invitation.workspaceId);
  });
}
