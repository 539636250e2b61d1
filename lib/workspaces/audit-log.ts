import { desc, lt } from "drizzle-orm";
import { type Db, owned, sqlOf } from "@/db/client";
import { auditLog } from "@/db/schema/accounts";
import { database } from "@/lib/runtime/runtime";
import { allow, type Staff } from "./staff";

const PAGE = 50;

export type AuditEntry = Omit<typeof auditLog.$inferSelect, "workspaceId">;

/** The subject names a player by number only, so that erasing one leaves nothing here. */
export async function record(
  db: Db,
  { workspaceId, name }: Staff,
  action: string,
  subject: string,
): Promise<void> {
  await db.insert(auditLog).values({ workspaceId, actor: name, action, subject });
}

/** For what is saved as it is typed: one entry stands for ten minutes of it. */
export async function recordOnceInAWhile(
  db: Db,
  { workspaceId, name }: Staff,
  action: string,
  subject: string,
): Promise<void> {
  await sqlOf(db)`
    insert into audit_log (workspace_id, actor, action, subject) select ${workspaceId}, ${name}, ${action}, ${subject}
    where not exists (
      select from (select * from audit_log where workspace_id = ${workspaceId} order by id desc limit 1) as latest
      where (actor, action, subject) = (${name}, ${action}, ${subject}) and created_at > now() - interval '10 minutes'
    )`;
}

/** Newest first. */
export async function readAuditLog(
  staff: Staff,
  before?: number,
): Promise<{ rows: AuditEntry[]; next?: number }> {
  allow(staff, "administer");
  const rows = await database()
    .select()
    .from(auditLog)
    .where(owned(staff, auditLog, before ? lt(auditLog.id, before) : undefined))
    .orderBy(desc(auditLog.id))
    .limit(PAGE);
  return { rows, next: rows[PAGE - 1]?.id };
}
