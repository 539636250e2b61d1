import { eq, isNull, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, owned, sqlOf } from "@/db/client";
import { campaigns, revisions } from "@/db/schema/campaigns";
import { promotions } from "@/db/schema/prizes";
import { type CampaignDocument, slug } from "@/lib/campaigns/document/campaign";
import { promotionMismatch } from "@/lib/campaigns/launch/prizes";
import { turnTargets } from "@/lib/campaigns/launch/surroundings";
import { longText, shortText } from "@/lib/engine/fields";
import { found, invalidField } from "@/lib/runtime/failure";
import { inParts, type OnProgress } from "@/lib/runtime/in-parts";
import { database } from "@/lib/runtime/runtime";
import { record } from "@/lib/workspaces/audit-log";
import { allow, may, type Staff } from "@/lib/workspaces/staff";
import type { Promotion } from "./stock";

const MOST_CODES = 1_000_000;

const code = z
  .string()
  .trim()
  .min(1, { error: "A code cannot be empty.", abort: true })
  .max(200, "Use at most 200 characters.");
const named = {
  name: shortText.trim().min(1, "Give the promotion a name."),
  description: longText.optional(),
};
const stock = z.int().min(0).max(1_000_000_000).optional().describe("The total ever to be given.");

export const promotionInput = z.discriminatedUnion("type", [
  z.strictObject({
    ...named,
    type: z.literal("codes"),
    codes: z
      .array(code)
      .max(MOST_CODES, "Use at most 1,000,000 codes.")
      .default([])
      .describe("Added, never removed."),
  }),
  z.strictObject({ ...named, type: z.literal("item"), stock, code: code.optional() }),
  z.strictObject({
    ...named,
    type: z.literal("points"),
    stock,
    amount: z.int("Give the number of points.").min(1).max(1_000_000_000),
  }),
  z.strictObject({
    ...named,
    type: z.literal("turn"),
    stock,
    campaign: z.string("Choose the campaign.").pipe(slug),
  }),
  z.strictObject({ ...named, type: z.literal("webhook"), stock }),
]);

export type PromotionInput = z.output<typeof promotionInput>;

export const shownPromotion = z
  .object({
    key: z.string(),
    name: z.string(),
    type: z.enum(["codes", "item", "points", "turn", "webhook"]),
    description: z.string().optional(),
    code: z.string().optional(),
    amount: z.int().optional(),
    campaign: z.string().optional(),
    stock: z.int().optional(),
    left: z.int().optional().describe("Absent when there is no limit."),
    awarded: z.int(),
  })
  .meta({ id: "Promotion" });

export type ShownPromotion = z.output<typeof shownPromotion>;

const show = (staff: Staff, { key, name, type, awarded, ...rest }: Promotion): ShownPromotion => ({
  ...{ key, name, type, awarded },
  description: rest.description ?? undefined,
  code: (may(staff, "edit") && rest.sharedCode) || undefined,
  amount: rest.amount ?? undefined,
  campaign: rest.turnCampaign ?? undefined,
  stock: rest.stock ?? undefined,
  left: rest.stock === null ? undefined : rest.stock - awarded,
});

export async function listPromotions(staff: Staff): Promise<ShownPromotion[]> {
  allow(staff, "read");
  return (
    await database()
      .select()
      .from(promotions)
      .where(owned(staff, promotions))
      .orderBy(promotions.name)
  ).map((row) => show(staff, row));
}

export const getPromotion = async (staff: Staff, key: string): Promise<ShownPromotion> =>
  found(
    (await listPromotions(staff)).find((promotion) => promotion.key === key),
    "promotion",
  );

async function refuseIfLiveCampaignWould(
  tx: Db,
  staff: Staff,
  promotion: Promotion,
): Promise<void> {
  const part = <Key extends keyof CampaignDocument>(key: Key): SQL<CampaignDocument[Key]> =>
    sql<CampaignDocument[Key]>`${revisions.document} -> ${key}::text`;
  const published = await tx
    .select({
      name: campaigns.name,
      players: part("players"),
      kioskOnly: part("kioskOnly"),
      prizes: part("prizes"),
    })
    .from(campaigns)
    .innerJoin(revisions, eq(revisions.id, campaigns.revisionId))
    .where(owned(staff, campaigns, isNull(campaigns.rehearsalOf)));
  const targets = await turnTargets(tx, staff, [promotion]);
  for (const campaign of published) {
    for (const prize of campaign.prizes.filter((prize) => prize.promotion === promotion.key)) {
      const mismatch = promotionMismatch(campaign, prize, promotion, targets);
      if (mismatch)
        throw invalidField(
          promotion.type === "item" ? "stock" : "type",
          `"${campaign.name}" gives this promotion away. ${mismatch}`,
        );
    }
  }
}

/** Returns how many of the codes were new. */
async function addCodes(
  tx: Db,
  { id, workspaceId }: Promotion,
  codes: string[],
  onProgress?: OnProgress,
): Promise<number> {
  let added = 0;
  const write = async (part: string[]): Promise<void> => {
    const { count } = await sqlOf(tx)`
      insert into codes (workspace_id, promotion_id, code) select ${workspaceId}, ${id}, unnest(${part}::text[]) on conflict do nothing`;
    added += count;
  };
  await inParts(codes, write, onProgress);
  return added;
}

function stockAfter(old: Promotion, input: PromotionInput, addedCodes: number): number | null {
  if (input.type !== "codes") {
    if ((input.stock ?? Infinity) < old.awarded)
      throw invalidField(
        "stock",
        `${old.awarded} have been given already, so the stock cannot be less.`,
      );
    return input.stock ?? null;
  }
  const total = (old.type === "codes" ? (old.stock ?? 0) : 0) + addedCodes;
  if (total > MOST_CODES) throw invalidField("codes", "A promotion holds at most 1,000,000 codes.");
  return total;
}

export function putPromotion(
  staff: Staff,
  key: string,
  input: PromotionInput,
  onProgress?: OnProgress,
): Promise<ShownPromotion> {
  allow(staff, "edit");
  const { name, type, description = null } = input;
  return database().transaction(async (tx) => {
    await tx
      .insert(promotions)
      .values({ workspaceId: staff.workspaceId, key, name, type })
      .onConflictDoNothing();
    const thisOne = owned(staff, promotions, eq(promotions.key, key));
    const [known] = await tx.select().from(promotions).where(thisOne);
    // Winners need the promotion's row, so a long list goes in before that is locked.
    await sqlOf(tx)`select pg_advisory_xact_lock(hashtext(${known!.id}))`;
    const addedCodes =
      input.type === "codes" ? await addCodes(tx, known!, input.codes, onProgress) : 0;
    const [old] = await tx.select().from(promotions).where(thisOne).for("update");
    if (old!.type !== type && (old!.awarded > 0 || (old!.type === "codes" && old!.stock))) {
      throw invalidField(
        "type",
        "The type cannot change once there are codes or awards. Make a new promotion.",
      );
    }
    const [saved] = await tx
      .update(promotions)
      .set({
        ...{ name, type, description },
        stock: stockAfter(old!, input, addedCodes),
        sharedCode: (input.type === "item" && input.code) || null,
        amount: input.type === "points" ? input.amount : null,
        turnCampaign: input.type === "turn" ? input.campaign : null,
      })
      .where(eq(promotions.id, old!.id))
      .returning();
    await refuseIfLiveCampaignWould(tx, staff, saved!);
    await record(
      tx,
      staff,
      addedCodes > 0 ? `Added ${addedCodes} codes to` : "Saved the promotion",
      key,
    );
    return show(staff, saved!);
  });
}
