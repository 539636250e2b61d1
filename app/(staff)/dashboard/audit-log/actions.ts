"use server";

import { z } from "zod";
import { readAuditLog } from "@/lib/workspaces/audit-log";
import { staffAction } from "../../action";

export const readLog = staffAction(z.object({ before: z.int().optional() }), (member, { before }) =>
  readAuditLog(member, before),
);
