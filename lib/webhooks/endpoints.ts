import { randomBytes } from "node:crypto";
import { desc, eq, lt } from "drizzle-orm";
import { z } from "zod";
import { owned } from "@/db/client";
import { deliveries, webhooks } from "@/db/schema/webhooks";
import { link } from "@/lib/engine/fields";
import { found, invalidField } from "@/lib/runtime/failure";
import { isForbidden, PRIVATE_REFUSAL } from "@/lib/runtime/outbound";
import { enqueue } from "@/lib/runtime/queue";
import { database } from "@/lib/runtime/runtime";
import { seal, unseal } from "@/lib/runtime/secrets";
import { record } from "@/lib/workspaces/audit-log";
import { allow, type Staff } from "@/lib/workspaces/staff";
import { EVENT_TYPES } from "./event-types";

export const webhookInput = z.strictObject({
  url: link,
  secret: z
    .string()
    .regex(
      /^whsec_(?=.{32,88}$)([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/,
      "Use whsec_ followed by 24 to 64 bytes in base64.",
    )
    .optional()
    .describe("Kept if omitted, or generated for a new endpoint."),
  events: z.array(z.enum(EVENT_TYPES)).min(1, "Choose at least one event.").max(10),
  enabled: z.boolean().default(true),
});

export type WebhookInput = z.output<typeof webhookInput>;
export type ShownWebhook = Required<WebhookInput> & { key: string };
export type Delivery = Omit<typeof deliveries.$inferSelect, "workspaceId" | "webhookId">;

export async function listWebhooks(staff: Staff): Promise<ShownWebhook[]> {
  allow(staff, "administer");
  const rows = await database()
    .select()
    .from(webhooks)
    .where(owned(staff, webhooks))
    .orderBy(webhooks.key);
  return rows.map(({ key, url, sealedSecret, events, enabled }) => ({
    key,
    url,
    secret: unseal(sealedSecret),
    events: events as WebhookInput["events"],
    enabled,
  }));
}

export const getWebhook = async (staff: Staff, key: string): Promise<ShownWebhook> =>
  found(
    (await listWebhooks(staff)).find((webhook) => webhook.key === key),
    "webhook",
  );

export async function putWebhook(
  staff: Staff,
  key: string,
  { secret, ...input }: WebhookInput,
): Promise<ShownWebhook> {
  allow(staff, "administer");
  if (isForbidden(input.url)) throw invalidField("url", PRIVATE_REFUSAL);
  const sealedSecret = seal(secret ?? `whsec_${randomBytes(32).toString("base64")}`);
  await database()
    .insert(webhooks)
    .values({ workspaceId: staff.workspaceId, key, sealedSecret, ...input })
    .onConflictDoUpdate({
      target: [webhooks.workspaceId, webhooks.key],
      set: secret ? { ...input, sealedSecret } : input,
    });
  await record(database(), staff, "Saved the webhook", key);
  return getWebhook(staff, key);
}

export async function deleteWebhook(staff: Staff, key: string): Promise<void> {
  allow(staff, "administer");
  const [gone] = await database()
    .delete(webhooks)
    .where(owned(staff, webhooks, eq(webhooks.key, key)))
    .returning();
  await record(database(), staff, "Deleted the webhook", found(gone, "webhook").key);
}

const PAGE = 50;

/** Newest first, from before the delivery with that number. */
export async function listDeliveries(
  staff: Staff,
  key: string,
  before?: number,
): Promise<{ rows: Delivery[]; next?: number }> {
  allow(staff, "administer");
  const [webhook] = await database()
    .select({ id: webhooks.id })
    .from(webhooks)
    .where(owned(staff, webhooks, eq(webhooks.key, key)));
  const rows = await database()
    .select()
    .from(deliveries)
    .where(
      owned(
        staff,
        deliveries,
        eq(deliveries.webhookId, found(webhook, "webhook").id),
        before ? lt(deliveries.number, before) : undefined,
      ),
    )
    .orderBy(desc(deliveries.number))
    .limit(PAGE);
  return { rows, next: rows[PAGE - 1]?.number };
}

/** Sends a delivery again under the same ID, so that a receiver which did get it can tell. */
export async function sendAgain(staff: Staff, id: string): Promise<void> {
  allow(staff, "edit");
  await database().transaction(async (tx) => {
    const [delivery] = await tx
      .update(deliveries)
      .set({ status: "pending" })
      .where(owned(staff, deliveries, eq(deliveries.id, id)))
      .returning({ id: deliveries.id, tries: deliveries.tries });
    await enqueue(tx, "deliver-webhook", [{ data: found(delivery, "delivery") }]);
    await record(tx, staff, "Sent again the delivery", id);
  });
}
