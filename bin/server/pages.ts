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

/** A request takes up room once it has arrived whole, so that slow senders cannot keep others out. */
async function withinCapacity(
  next: Handler,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  let isInside = rendering.enter();
  // A browser heeds `Refresh`, and a program `Retry-After`.
  if (!isInside) return refuse(response, 503, BUSY, { "retry-after": "2", refresh: "2" });
  if (request.method === "POST") {
    rendering.leave();
    isInside = false;
    request.once(
      "end",
      () => (isInside = !response.writableEnded && !response.closed && rendering.enter()),
    );
  }
  response.once("close", () => isInside && rendering.leave());
  await next(request, response);
}

/** What every page needs around it. Next's own middleware would cost each request far more. */
export function pageHandler(settings: Settings, next: Handler, dev: boolean): Handler {
  return async (request, response) => {
    const [path = "", search] = request.url!.split(/\?(.*)/);
    if (
      !path.startsWith("/dashboard") &&
      Number(request.headers["content-length"]) > MAX_PUBLIC_BYTES
    )
      return refuse(response, 413, "This form may hold at most 1 MB.", { connection: "close" });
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
    if (response.closed) return;
    response.setHeaders(new Map(Object.entries(security)));
    request.headers[POLICY] = security[POLICY];
    request.headers[SOURCE_HEADER] = encodeURIComponent(sourceIn(query));
    noteHost(settings, request);
    await (isFile(path) ? next(request, response) : withinCapacity(next, request, response));
  };
}
