import { eq } from "drizzle-orm";
import { owned } from "@/db/client";
import { members } from "@/db/schema/accounts";
import { campaigns } from "@/db/schema/campaigns";
import { workspaces } from "@/db/schema/workspaces";
import { type Member, noteOpened } from "@/lib/accounts/sessions";
import { dropStrandedUsers } from "@/lib/accounts/users";
import { forgetCampaign } from "@/lib/campaigns/live";
import { Failure, invalidField } from "@/lib/runtime/failure";
import { database, runtime } from "@/lib/runtime/runtime";
import { throttle } from "@/lib/runtime/throttle";
import { record } from "./audit-log";
import { createOwnWorkspace, HOST_WORKSPACE } from "./create";
import { allow } from "./staff";

const limitAdding = throttle("100 new workspaces in a row, and then one a minute", {
  burst: 100,
  perSecond: 1 / 60,
});

/** Unless sign-up is open, only an owner of the host's workspace may. */
export const mayAddWorkspace = ({ memberships }: Member): boolean =>
  runtime().settings.openSignUp ||
  memberships.some(({ workspaceKey, role }) => workspaceKey === HOST_WORKSPACE && role === "owner");

export async function addWorkspace(member: Member, name: string, now: number): Promise<void> {
  if (!mayAddWorkspace(member))
    throw new Failure("forbidden", "Only the host of this installation may add a workspace.");
  limitAdding(member.userId, now);
  await database().transaction(async (tx) =>
    noteOpened(tx, member, await createOwnWorkspace(tx, name, member)),
  );
}

export async function renameWorkspace(member: Member, name: string): Promise<void> {
  allow(member, "administer");
  await database().transaction(async (tx) => {
    await tx.update(workspaces).set({ name }).where(eq(workspaces.id, member.workspaceId));
    await record(tx, member, "Renamed the workspace to", name);
  });
}

/** Everything in it goes, and so do the accounts that belong to no other. */
export async function deleteWorkspace(member: Member, typedName: string): Promise<void> {
  allow(member, "administer");
  const { workspaceId, workspaceName } = member;
  if (typedName.trim() !== workspaceName)
    throw invalidField("name", `Type "${workspaceName}" to delete this workspace.`);
  if (member.workspaceKey === HOST_WORKSPACE)
    throw new Failure(
      "in-use",
      "The first workspace is the host's, and stays. Delete its campaigns instead.",
    );
  const other = member.memberships.find((membership) => membership.workspaceId !== workspaceId);
  const deleted = await database().transaction(async (tx) => {
    if (other) await noteOpened(tx, member, other.workspaceId);
    const staff = await tx
      .select({ userId: members.userId })
      .from(members)
      .where(owned(member, members));
    // Awards point to promotions, so the campaigns that hold them go first.
    const slugs = await tx
      .delete(campaigns)
      .where(owned(member, campaigns))
      .returning({ slug: campaigns.slug });
    await tx.delete(workspaces).where(eq(workspaces.id, workspaceId));
    await dropStrandedUsers(
      tx,
      staff.map(({ userId }) => userId),
    );
    return slugs;
  });
  for (const { slug } of deleted) forgetCampaign(slug);
  runtime().log.info({ workspace: workspaceId, user: member.userId }, "a workspace was deleted");
}
