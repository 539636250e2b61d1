"use server";

import { z } from "zod";
import {
  invitationInput,
  inviteMember,
  listInvitations,
  withdrawInvitation,
} from "@/lib/workspaces/invitations";
import { listMembers, setRole } from "@/lib/workspaces/members";
import { ROLES } from "@/lib/workspaces/staff";
import { staffAction } from "../../action";

export const readTeam = staffAction(z.null(), async (member) => ({
  members: await listMembers(member),
  invitations: await listInvitations(member, Date.now()),
}));

export const invite = staffAction(invitationInput, (member, input) =>
  inviteMember(member, input, Date.now()),
);

export const withdraw = staffAction(z.uuid(), withdrawInvitation);

export const changeRole = staffAction(
  z.object({ userId: z.uuid(), role: z.enum(ROLES).nullable() }),
  (member, { userId, role }) => setRole(member, userId, role),
);
