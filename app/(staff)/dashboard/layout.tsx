import type { ReactNode } from "react";
import { runtime } from "@/lib/runtime/runtime";
import { HOST_WORKSPACE } from "@/lib/workspaces/create";
import { mayAddWorkspace } from "@/lib/workspaces/manage";
import { may } from "@/lib/workspaces/staff";
import { signedInMember } from "../member";
import { Shell } from "./shell";

export default async function DashboardLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  const member = await signedInMember();
  const { name: email, workspaceName: name, workspaceKey: key } = member;
  return (
    <Shell
      workspace={{
        email,
        name,
        key,
        url: runtime().settings.url,
        all: member.memberships.map(({ workspaceKey: key, workspaceName: name, role }) => ({
          key,
          name,
          role,
        })),
        mayAddWorkspace: mayAddWorkspace(member),
        isHosts: key === HOST_WORKSPACE,
        mayRead: may(member, "read"),
        mayStaffBooth: may(member, "staffBooth"),
        mayEdit: may(member, "edit"),
        mayAdminister: may(member, "administer"),
      }}
    >
      {children}
    </Shell>
  );
}
