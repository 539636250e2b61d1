import { eq } from "drizzle-orm";
import jsonPatch, { type Operation } from "fast-json-patch";
import type { Db } from "@/db/client";
import { campaigns } from "@/db/schema/campaigns";
import { Failure, found, invalidField } from "@/lib/runtime/failure";
import { parse } from "@/lib/runtime/parse";
import { database } from "@/lib/runtime/runtime";
import { recordOnceInAWhile } from "@/lib/workspaces/audit-log";
import { allow, type Staff } from "@/lib/workspaces/staff";
import { type CampaignDocument, campaignDocument, expectWithinSize } from "./document/campaign";
import { ownCampaign } from "./find";

export interface Draft {
  id: string;
  slug: string;
  document: CampaignDocument;
  version: number;
  editor: string;
  publishedVersion: number | null;
  pauseMessage: string | null;
  archived: boolean;
}

/** Within a transaction it also locks the draft. */
export async function getDraft(staff: Staff, slug: string, tx?: Db): Promise<Draft> {
  allow(staff, "edit");
  const query = (tx ?? database()).select().from(campaigns).where(ownCampaign(staff, slug));
  const [row] = await (tx ? query.for("no key update") : query);
  const { id, draft, draftVersion, draftEditor, publishedVersion, pauseMessage, archivedAt } =
    found(row, "campaign");
  return {
    id,
    slug,
    document: campaignDocument.parse(draft),
    version: draftVersion,
    editor: draftEditor,
    publishedVersion,
    pauseMessage,
    archived: archivedAt !== null,
  };
}

/** Stores the next version of a draft that `tx` has locked. */
export async function writeDraft(
  tx: Db,
  staff: Staff,
  draft: Draft,
  document: CampaignDocument,
): Promise<Draft> {
  expectWithinSize(Buffer.byteLength(JSON.stringify(document)));
  const version = draft.version + 1;
  await tx
    .update(campaigns)
    .set({ draft: document, name: document.name, draftVersion: version, draftEditor: staff.name })
    .where(eq(campaigns.id, draft.id));
  return { ...draft, document, version, editor: staff.name };
}

/** Carries into the draft a change that players already have. A draft that was published stays so. */
export async function amendDraft(
  tx: Db,
  staff: Staff,
  draft: Draft,
  document: CampaignDocument,
): Promise<Draft> {
  if (JSON.stringify(document) === JSON.stringify(draft.document)) return draft;
  const amended = await writeDraft(tx, staff, draft, document);
  if (draft.publishedVersion !== draft.version) return amended;
  await tx
    .update(campaigns)
    .set({ publishedVersion: amended.version })
    .where(eq(campaigns.id, draft.id));
  return { ...amended, publishedVersion: amended.version };
}

export function expectVersion(draft: Draft, version: number): void {
  if (draft.version !== version)
    throw new Failure("stale", `${draft.editor} has changed this draft since you opened it.`);
}

function patched(document: CampaignDocument, changes: Operation[]): unknown {
  try {
    return jsonPatch.applyPatch(document, changes).newDocument;
  } catch {
    throw invalidField("", "These changes do not fit the draft.");
  }
}

/** Applies changes that were made to `version`. A newer draft refuses them, so nobody overwrites another unseen. */
export function editDraft(
  staff: Staff,
  slug: string,
  version: number,
  changes: Operation[],
): Promise<Draft> {
  return database().transaction(async (tx) => {
    const draft = await getDraft(staff, slug, tx);
    expectVersion(draft, version);
    await recordOnceInAWhile(tx, staff, "Edited the draft of", slug);
    return writeDraft(tx, staff, draft, parse(campaignDocument, patched(draft.document, changes)));
  });
}
