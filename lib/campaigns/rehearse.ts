import { and, eq, isNotNull, lt } from "drizzle-orm";
import { z } from "zod";
import { campaigns } from "@/db/schema/campaigns";
import { identifier, newId } from "@/lib/engine/fields";
import { LANGUAGES } from "@/lib/texts/catalogue";
import { database } from "@/lib/runtime/runtime";
import type { Staff } from "@/lib/workspaces/staff";
import { type CampaignDocument, withAttemptsFilled } from "./document/campaign";
import { dateOrTime } from "./document/dates";
import { getDraft } from "./drafts";
import { storeRevision } from "./publish";
import { holds, startOf, windowOf } from "./time";

export const rehearsalInput = z.strictObject({
  segment: identifier.optional(),
  at: dateOrTime.optional(),
  round: identifier.optional(),
  language: z.enum(LANGUAGES).optional(),
});

export type RehearsalInput = z.output<typeof rehearsalInput>;

const KEPT_MS = 24 * 3_600_000;

/** Whoever has the link plays as a guest, under the draft's own limits. */
function asRehearsal(draft: CampaignDocument, { at, language }: RehearsalInput): CampaignDocument {
  const document = withAttemptsFilled(draft);
  return {
    ...document,
    players: "guest",
    listed: false,
    kioskOnly: false,
    language: language ?? document.language,
    timeSlots: at ? document.timeSlots : [],
  };
}

/** With no date given, a moment at which the round is open. */
function momentFor(document: CampaignDocument, { at, round }: RehearsalInput, now: number): number {
  if (at) return startOf(at, document.timezone);
  const shown = document.rounds.find(({ id }) => id === round) ?? document.rounds[0] ?? {};
  const window = windowOf(shown, document.timezone, windowOf(document, document.timezone));
  if (holds(window, now)) return now;
  return Number.isFinite(window.opensAt) ? window.opensAt : window.closesAt - 3_600_000;
}

/**
 * Publishes the draft as a throwaway campaign and returns its slug, which cannot be guessed. It takes
 * no stock and sends no events, and replaces the last rehearsal that this person made of the draft.
 */
export async function rehearse(
  staff: Staff,
  slug: string,
  input: RehearsalInput,
  now: number,
): Promise<string> {
  const draft = await getDraft(staff, slug);
  const rehearsalSlug = `rehearsal-${newId()}${newId()}${newId()}`;
  await database().transaction(async (tx) => {
    await tx
      .delete(campaigns)
      .where(and(eq(campaigns.rehearsalOf, draft.id), eq(campaigns.draftEditor, staff.name)));
    const [rehearsal] = await tx
      .insert(campaigns)
      .values({
        workspaceId: staff.workspaceId,
        slug: rehearsalSlug,
        name: draft.document.name,
        draft: {},
        draftEditor: staff.name,
        rehearsalOf: draft.id,
        rehearsalSegment: input.segment ?? draft.document.defaultSegment,
        clockOffsetMs: momentFor(draft.document, input, now) - now,
      })
      .returning({ id: campaigns.id });
    await storeRevision(tx, staff, rehearsal!.id, asRehearsal(draft.document, input), 1);
  });
  return rehearsalSlug;
}

export async function dropOldRehearsals(now: number): Promise<void> {
  await database()
    .delete(campaigns)
    .where(and(isNotNull(campaigns.rehearsalOf), lt(campaigns.createdAt, new Date(now - KEPT_MS))));
}
