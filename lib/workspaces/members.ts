import { eq } from "drizzle-orm";
import { type Db, owned } from "@/db/client";
import { members, users } from "@/db/schema/accounts";
import { workspaces } from "@/db/schema/workspaces";
import { dropStrandedUsers } from "@/lib/accounts/users";
import { Failure, found } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import { record } from "./audit-log";
import { allow, type Role, type Staff } from "./staff";

export interface Colleague {
  userId: string;
  email: string;
  role: Role;
}

const colleaguesOf = (db: Db, staff: Staff): Promise<Colleague[]> =>
  db
    .select({ userId: users.id, email: users.email, role: members.role })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .where(owned(staff, members))
    .orderBy(users.email);

export async function listMembers(staff: Staff): Promise<Colleague[]> {
  allow(staff, "administer");
  return colleaguesOf(database(), staff);
}

/** A role of null removes the member. */
export async function setRole(staff: Staff, userId: string, role: Role | null): Promise<void> {
  allow(staff, "administer");
  await database().transaction(async (tx) => {
    // Two owners could otherwise each step down while the other was still there.
    await tx
      .select()
      .from(workspaces)
      .where(eq(workspaces.id, staff.workspaceId))
      .for("no key update");
    const all = await colleaguesOf(tx, staff);
    const { email } = found(
      all.find((member) => member.userId === userId),
      "member",
    );
    if (role !== "owner" && !all.some((other) => other.userId !== userId && other.role === "owner"))
      throw new Failure("in-use", "A workspace needs an owner. Make someone else one first.");

    const thisOne = owned(staff, members, eq(members.userId, userId));
    await (role
      ? tx.update(members).set({ role }).where(thisOne)
      : tx.delete(members).where(thisOne));
    await dropStrandedUsers(tx, [userId]);
    await record(tx, staff, role ? `Gave the ${role} role to` : "Removed the member", email);
  });
}
