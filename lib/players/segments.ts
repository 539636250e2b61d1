import { eq } from "drizzle-orm";
import { z } from "zod";
import { type Db, owned, sqlOf } from "@/db/client";
import { segmentMembers, segments } from "@/db/schema/players";
import { shortText } from "@/lib/engine/fields";
import { found } from "@/lib/runtime/failure";
import { inParts, type OnProgress } from "@/lib/runtime/in-parts";
import { database } from "@/lib/runtime/runtime";
import { record } from "@/lib/workspaces/audit-log";
import { allow, type Staff } from "@/lib/workspaces/staff";
import { customerId, erasedId, plainId } from "./identity";

const match = z.record(
  z.string().min(1, "Name the attribute.").max(100),
  z
    .array(z.union([z.string().max(200), z.number(), z.boolean()]))
    .min(1, "Give at least one value.")
    .max(1000),
);

export const segmentInput = z.strictObject({
  name: shortText.trim().min(1, "Give the segment a name."),
  members: z.array(customerId).max(1_000_000, "Use at most 1,000,000 members.").default([]),
  match: match.optional().describe("A token must have one of the values of every attribute named."),
});

export type SegmentInput = z.output<typeof segmentInput>;

export interface Segment {
  key: string;
  name: string;
  memberCount: number;
  match?: z.output<typeof match>;
}

/** Values compare as text, since a form cannot tell 5 from "5". An attribute that is a list matches by any item. */
export function matches(
  wanted: Segment["match"] | null,
  attributes: Record<string, unknown>,
): boolean {
  const conditions = Object.entries(wanted ?? {});
  const asTexts = (value: unknown): string[] =>
    [value]
      .flat()
      .flatMap((item) => (item === undefined || typeof item === "object" ? [] : String(item)));
  return (
    conditions.length > 0 &&
    conditions.every(([name, values]) =>
      asTexts(attributes[name]).some((text) => asTexts(values).includes(text)),
    )
  );
}

/** Those of `keys` that hold the player. */
export async function segmentsHolding(
  db: Db,
  { workspaceId }: { workspaceId: string },
  keys: string[],
  player: { customerId: string; attributes: Record<string, unknown> },
): Promise<Set<string>> {
  if (keys.length === 0) return new Set();
  const id = plainId(player.customerId);
  const rows = await sqlOf(db)`
    select key, match, exists (
      select from segment_members
      where workspace_id = segments.workspace_id and segment = segments.key and customer_id in (${id}, ${erasedId({ workspaceId, customerId: id })})
    ) as listed
    from segments where workspace_id = ${workspaceId} and key = any(${keys}::text[])`;
  return new Set(
    rows.filter((row) => row.listed || matches(row.match, player.attributes)).map(({ key }) => key),
  );
}

export async function listSegments(staff: Staff): Promise<Segment[]> {
  allow(staff, "read");
  const rows = await database()
    .select()
    .from(segments)
    .where(owned(staff, segments))
    .orderBy(segments.name);
  return rows.map(({ key, name, memberCount, match }) => ({
    key,
    name,
    memberCount,
    match: match ?? undefined,
  }));
}

export async function getSegment(
  staff: Staff,
  key: string,
): Promise<Segment & { members: string[] }> {
  const segment = found(
    (await listSegments(staff)).find((candidate) => candidate.key === key),
    "segment",
  );
  const rows = await database()
    .select({ id: segmentMembers.customerId })
    .from(segmentMembers)
    .where(owned(staff, segmentMembers, eq(segmentMembers.segment, key)))
    .orderBy(segmentMembers.customerId);
  return { ...segment, members: rows.map(({ id }) => id) };
}

/** Without `members`, the list stays as it is. */
export async function putSegment(
  staff: Staff,
  key: string,
  input: Omit<SegmentInput, "members"> & { members?: string[] },
  onProgress?: OnProgress,
): Promise<Segment> {
  allow(staff, "edit");
  const { workspaceId } = staff;
  const members = input.members && [...new Set(input.members.map(plainId))];
  const set = { name: input.name, match: input.match ?? null, memberCount: members?.length };
  return database().transaction(async (tx) => {
    const [saved] = await tx
      .insert(segments)
      .values({ workspaceId, key, ...set })
      .onConflictDoUpdate({ target: [segments.workspaceId, segments.key], set })
      .returning();
    if (members)
      await tx
        .delete(segmentMembers)
        .where(owned(staff, segmentMembers, eq(segmentMembers.segment, key)));
    await inParts(
      members ?? [],
      (part) =>
        sqlOf(
          tx,
        )`insert into segment_members (workspace_id, segment, customer_id) select ${workspaceId}, ${key}, unnest(${part}::text[])`,
      onProgress,
    );
    await record(tx, staff, "Saved the segment", key);
    return { key, name: input.name, match: input.match, memberCount: saved!.memberCount };
  });
}
