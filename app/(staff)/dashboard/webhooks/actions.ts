"use server";

import { z } from "zod";
import { identifier } from "@/lib/engine/fields";
import {
  deleteWebhook,
  listDeliveries,
  listWebhooks,
  putWebhook,
  sendAgain,
  webhookInput,
} from "@/lib/webhooks/endpoints";
import { staffAction } from "../../action";

export const readWebhooks = staffAction(z.null(), listWebhooks);

export const saveWebhook = staffAction(
  webhookInput.extend({ key: identifier }),
  (member, { key, ...input }) => putWebhook(member, key, input),
);

export const removeWebhook = staffAction(identifier, deleteWebhook);

export const readDeliveries = staffAction(
  z.object({ key: identifier, before: z.int().optional() }),
  (member, { key, before }) => listDeliveries(member, key, before),
);

export const resend = staffAction(z.uuid(), sendAgain);
