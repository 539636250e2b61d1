import { z } from "zod";
import { storeImage } from "@/lib/assets/images";
import { identifier } from "@/lib/engine/fields";
import { feedInput, getFeed, putFeed, shownFeed } from "@/lib/feeds/manage";
import { MAX_FILE_BYTES } from "@/lib/imports/limits";
import { customerId } from "@/lib/players/identity";
import { addPoints, pointsInput } from "@/lib/players/points";
import { getCustomer } from "@/lib/players/records";
import { getSegment, putSegment, segmentInput } from "@/lib/players/segments";
import { erasePerson } from "@/lib/privacy/erase";
import { exportPerson } from "@/lib/privacy/export";
import { shownAward } from "@/lib/prizes/awards";
import {
  getPromotion,
  promotionInput,
  putPromotion,
  shownPromotion,
} from "@/lib/prizes/promotions";
import { parse } from "@/lib/runtime/parse";
import { getWebhook, putWebhook, webhookInput } from "@/lib/webhooks/endpoints";
import { getLobby, lobbyInput, putLobby } from "@/lib/workspaces/lobbies";
import type { Staff } from "@/lib/workspaces/staff";
import { idempotencyKeyOf, MAX_LIST_BYTES, readBytes } from "./body";
import { type Route, route } from "./route";

interface Resource<Input, Shown> {
  noun: string;
  body: z.ZodType<Input>;
  reply: z.ZodType<Shown>;
  maxBytes?: number;
  put(staff: Staff, key: string, input: Input): Promise<NoInfer<Shown>>;
  get(staff: Staff, key: string): Promise<NoInfer<Shown>>;
}

function resource<Input, Shown>(
  collection: string,
  { noun, body, reply, maxBytes, put, get }: Resource<Input, Shown>,
): Route[] {
  const path = `/${collection}/{key}` as "/{key}";
  return [
    route(
      {
        method: "put",
        path,
        summary: `Create or replace a ${noun}`,
        auth: "apiKey",
        body,
        maxBytes,
        reply,
      },
      ({ caller, params, body }) => put(caller, parse(identifier, params.key, "key"), body),
    ),
    route(
      { method: "get", path, summary: `Read a ${noun}`, auth: "apiKey", reply },
      ({ caller, params }) => get(caller, params.key),
    ),
  ];
}

const key = z.string();

export const workspaceRoutes = [
  ...resource("lobbies", {
    noun: "lobby",
    body: lobbyInput,
    reply: lobbyInput.omit({ dropPreviousSecret: true }).extend({ key, rotating: z.boolean() }),
    put: putLobby,
    get: getLobby,
  }),
  ...resource("segments", {
    noun: "segment",
    body: segmentInput,
    maxBytes: MAX_LIST_BYTES,
    reply: segmentInput.extend({
      key,
      memberCount: z.int(),
      members: z.array(z.string()).optional(),
    }),
    put: putSegment,
    get: getSegment,
  }),
  ...resource("promotions", {
    noun: "promotion",
    body: promotionInput,
    maxBytes: MAX_LIST_BYTES,
    reply: shownPromotion,
    put: putPromotion,
    get: getPromotion,
  }),
  ...resource("feeds", {
    noun: "sports feed",
    body: feedInput,
    maxBytes: MAX_FILE_BYTES,
    reply: shownFeed,
    put: (staff, key, input) => putFeed(staff, key, input, Date.now()),
    get: getFeed,
  }),
  ...resource("webhooks", {
    noun: "webhook",
    body: webhookInput,
    reply: webhookInput.extend({ key }),
    put: putWebhook,
    get: getWebhook,
  }),
  route(
    {
      method: "post",
      path: "/players/{player}/points",
      summary: "Add to a customer's points, or take from them",
      auth: "apiKey",
      body: pointsInput,
      reply: z.object({ points: z.int() }),
    },
    ({ caller, params, body, context }) =>
      addPoints(
        caller,
        parse(customerId, params.player, "player"),
        body.amount,
        idempotencyKeyOf(context.req.raw),
      ),
  ),
  route(
    {
      method: "get",
      path: "/players/{player}",
      summary: "Read a customer's points and awards",
      auth: "apiKey",
      reply: z.object({
        points: z.int(),
        awards: z.array(shownAward.extend({ campaign: z.string() })),
      }),
    },
    ({ caller, params }) => getCustomer(caller, params.player),
  ),
  route(
    {
      method: "delete",
      path: "/players/{player}",
      summary: "Erase a person, by customer ID or email address",
      auth: "apiKey",
      reply: z.object({ erased: z.int().describe("How many players stood for them.") }),
    },
    ({ caller, params }) => erasePerson(caller, params.player),
  ),
  route(
    {
      method: "get",
      path: "/players/{player}/personal-data.json",
      summary: "Export all that is held about a person",
      auth: "apiKey",
      reply: z.object({ players: z.array(z.looseObject({})) }),
    },
    ({ caller, params }) => exportPerson(caller, params.player),
  ),
  route(
    {
      method: "post",
      path: "/assets",
      summary: "Store an image, for use in a document",
      auth: "apiKey",
      body: "image/*",
      maxBytes: MAX_FILE_BYTES,
      reply: z.object({ url: z.string(), width: z.int(), height: z.int() }),
    },
    async ({ caller, context }) =>
      storeImage(caller, await readBytes(context.req.raw, MAX_FILE_BYTES)),
  ),
];
