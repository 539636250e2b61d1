import type { IncomingMessage, ServerResponse } from "node:http";
import { attempt } from "es-toolkit";
import { MAX_MOVE_BYTES } from "@/lib/attempts/move";
import { frameAncestors } from "@/lib/campaigns/framing";
import type { Settings } from "@/lib/runtime/settings";
import { noteHost } from "./forwarding";

type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** A form posted without scripts carries the screen that it was on. */
const MAX_PUBLIC_BYTES = 16 * MAX_MOVE_BYTES;

/** What every page needs around it. Next's own middleware would cost each request far more. */
export function pageHandler(settings: Settings, next: Handler): Handler {
  return async (request, response) => {
    const [path = ""] = request.url!.split("?");
    if (
      !path.startsWith("/dashboard") &&
      Number(request.headers["content-length"]) > MAX_PUBLIC_BYTES
    ) {
      response.writeHead(413, { connection: "close" }).end("This form may hold at most 1 MB.");
      return;
    }
    if (attempt(() => decodeURIComponent(path))[0]) {
      response.writeHead(400).end("This address is not valid.");
      return;
    }
    noteHost(settings, request);
    response.setHeader(
      "content-security-policy",
      `frame-ancestors ${await frameAncestors(path)}; object-src 'none'; base-uri 'none'`,
    );
    response.setHeader("referrer-policy", "strict-origin");
    response.setHeader("x-content-type-options", "nosniff");
    await next(request, response);
  };
}
