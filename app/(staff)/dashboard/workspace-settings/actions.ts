"use server";

import { z } from "zod";
import { switchWorkspace } from "@/lib/accounts/sessions";
import { workspaceName } from "@/lib/workspaces/create";
import { addWorkspace, deleteWorkspace, renameWorkspace } from "@/lib/workspaces/manage";
import { staffAction } from "../../action";

const named = z.object({ name: workspaceName });

export const open = staffAction(z.string(), switchWorkspace);

export const add = staffAction(named, (member, { name }) => addWorkspace(member, name, Date.now()));

export const rename = staffAction(named, (member, { name }) => renameWorkspace(member, name));

export const destroy = staffAction(z.object({ name: z.string() }), (member, { name }) =>
  deleteWorkspace(member, name),
);
