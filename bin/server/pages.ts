import type { IncomingMessage, ServerResponse } from "node:http";
import { attempt } from "es-toolkit";
import { MAX_MOVE_BYTES } from "@/lib/attempts/move";
import { findLiveCampaign } from "@/lib/campaigns/live";
import { SOURCE_HEADER, sourceIn } from "@/lib/insights/source";
import { BUSY, gate } from "@/lib/runtime/overload";
import type { Settings } from "@/lib/runtime/settings";
import { noteHost } from "./forwarding";
import { countVisit, sendShared, sharedAddress } from "./landing";
import { POLICY, securityHeaders } from "./security";

type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** A form posted without scripts carries the screen that it was on. */
const MAX_PUBLIC_BYTES = 16 * MAX_MOVE_BYTES;

/** About two seconds of rendering. */
const rendering = gate("pages", 256);

const isFile = (path: string): boolean =>
  /^\/(_next\/static|packs|assets)\/|^\/embed\.js$/.test(path);

function refuse(response: ServerResponse, status: number, why: string, headers = {}): void {
  response.writeHead(status, { "content-type": "text/plain", ...headers }).end(why);
}

/** A post takes up room once it has arrived whole, so that slow senders cannot keep others out. */
function takeRoom(request: IncomingMessage, response: ServerResponse): void {
  const { socket } = request;
  function enter(): void {
    if (rendering.isFull() || response.writableEnded || socket.destroyed) return;
    const leave = rendering.enter();
    // A response that is queued behind another never closes if its connection does.
    function done(): void {
      leave();
      for (const emitter of [response, socket]) emitter.off("close", done);
    }
    for (const emitter of [response, socket]) emitter.on("close", done);
  }
  if (request.method === "POST") request.once("end", enter);
  else enter();
}

/** What every page needs around it. Next's own middleware would cost each request far more. */
export function pageHandler(settings: Settings, next: Handler, dev: boolean): Handler {
  return async (request, response) => {
    const [path = "", search] = request.url!.split(/\?(.*)/);
    const { "content-length": bytes, "transfer-encoding": chunked } = request.headers;
    // Next reads some bodies whole, before anything has checked who sent them.
    if (!path.startsWith("/dashboard") && (chunked || Number(bytes) > MAX_PUBLIC_BYTES))
      return refuse(
        response,
        chunked ? 411 : 413,
        "This form must state its length, and may hold at most 1 MB.",
        { connection: "close" },
      );
    if (attempt(() => decodeURIComponent(path))[0])
      return refuse(response, 400, "This address is not valid.");

    const query = new URLSearchParams(search);
    const slug = request.method === "GET" && /^\/play\/([\w-]+)$/.exec(path)?.[1];
    const campaign = slug && (await findLiveCampaign(slug));
    if (campaign) {
      countVisit(campaign, request, query);
      const shared = !dev && sharedAddress(campaign, request, query);
      if (shared) return sendShared(next, campaign, shared, response);
    }

    const security = await securityHeaders(path);
    // A browser heeds `Refresh`, and a program `Retry-After`.
    if (!isFile(path) && rendering.isFull())
      return refuse(response, 503, BUSY, { "retry-after": "2", refresh: "2" });
    if (!isFile(path)) takeRoom(request, response);
    response.setHeaders(new Map(Object.entries(security)));
    request.headers[POLICY] = security[POLICY];
    request.headers[SOURCE_HEADER] = encodeURIComponent(sourceIn(query));
    noteHost(settings, request);
    await next(request, response);
  };
}
