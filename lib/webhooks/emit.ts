import { inArray } from "drizzle-orm";
import { chunk } from "es-toolkit";
import { type Db, sqlOf } from "@/db/client";
import { players } from "@/db/schema/players";
import { deliveries } from "@/db/schema/webhooks";
import type { LiveCampaign } from "@/lib/campaigns/live";
import { enqueue } from "@/lib/runtime/queue";
import type { EVENT_TYPES } from "./event-types";

export interface Event {
  type: (typeof EVENT_TYPES)[number];
  campaign: LiveCampaign;
  subjectId: string;
  playerId?: number;
  at: number;
  data: object;
}

/** Queues a delivery to every endpoint that listens, in the transaction that causes the events. */
export async function emit(tx: Db, all: Event[]): Promise<void> {
  const events = all.filter(({ campaign }) => !campaign.rehearsal);
  if (events.length === 0) return;
  const endpoints = await sqlOf(tx)<
    { id: string; workspaceId: string; events: string[]; enabled: boolean }[]
  >`
    select id, workspace_id as "workspaceId", events, enabled from webhooks
    where workspace_id = any(${[...new Set(events.map(({ campaign }) => campaign.workspaceId))]}::uuid[])`;
  const heard = events.flatMap((event) =>
    endpoints
      .filter(
        (endpoint) =>
          endpoint.workspaceId === event.campaign.workspaceId &&
          endpoint.events.includes(event.type),
      )
      // An accepted prize may depend on its delivery, so it is logged, to be sent again, even when the endpoint is off.
      .filter(({ enabled }) => enabled || event.type === "award.accepted")
      .map((endpoint) => ({ event, endpoint })),
  );

  for (const part of chunk(heard, 1000)) {
    const named = await tx
      .select({ id: players.id, customerId: players.customerId })
      .from(players)
      .where(
        inArray(
          players.id,
          part.flatMap(({ event }) => event.playerId ?? []),
        ),
      );
    const customerIds = new Map(named.map(({ id, customerId }) => [id, customerId]));
    const rows = part.map(
      ({ event: { type, campaign, subjectId, playerId, at, data }, endpoint }) => ({
        workspaceId: endpoint.workspaceId,
        webhookId: endpoint.id,
        event: type,
        subjectId,
        playerId,
        createdAt: at,
        body: JSON.stringify({
          type,
          timestamp: new Date(at).toISOString(),
          data: { campaign: campaign.slug, player: customerIds.get(playerId ?? 0), ...data },
        }),
      }),
    );
    const queued = await tx
      .insert(deliveries)
      .values(rows)
      .returning({ id: deliveries.id, tries: deliveries.tries });
    await enqueue(
      tx,
      "deliver-webhook",
      queued.map((data) => ({ data })),
    );
  }
}
