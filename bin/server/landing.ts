import { once } from "node:events";
import {
  createServer,
  get,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  type RequestListener,
  type ServerResponse,
} from "node:http";
import { duplexPair } from "node:stream";
import { buffer } from "node:stream/consumers";
import { omit } from "es-toolkit";
import { isbot } from "isbot";
import { PASS_COOKIE } from "@/app/(play)/screens/pass-cookie";
import type { LiveCampaign } from "@/lib/campaigns/live";
import { perConfig } from "@/lib/engine/per-config";
import { sourceIn } from "@/lib/insights/source";
import { noteVisit } from "@/lib/insights/visits";
import { ADDRESS_HEADER } from "@/lib/runtime/address";
import { linkParameters } from "@/lib/screens/arrive";
import { liveLobby } from "@/lib/workspaces/lobbies";
import { securityHeaders } from "./security";

interface Page {
  status: number;
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

/** A campaign and its lobby are read again every second and when this server changes them. Their pages go with them. */
const pagesOf = perConfig(() => perConfig(() => new Map<string, Promise<Page>>()));

export function countVisit(
  campaign: LiveCampaign,
  { headers }: IncomingMessage,
  query: URLSearchParams,
): void {
  if (isbot(headers["user-agent"])) return;
  const who = [ADDRESS_HEADER, "user-agent", "accept-language"]
    .map((name) => headers[name])
    .join("\n");
  noteVisit({ campaign, who, source: sourceIn(query), now: Date.now() });
}

/** The address of the page that this visitor shares with others. Undefined for one who brings an identity. */
export function sharedAddress(
  campaign: LiveCampaign,
  { headers }: IncomingMessage,
  query: URLSearchParams,
): string | undefined {
  const { token, invite, handoff, ...place } = linkParameters.parse(Object.fromEntries(query));
  const isKnown = token || invite || handoff || headers.cookie?.includes(`${PASS_COOKIE}=`);
  if (isKnown || headers.rsc || !/\bgzip\b/.test(headers["accept-encoding"] ?? ""))
    return undefined;
  if (place.round && !campaign.plan.roundsById.has(place.round)) return undefined;
  const chosen = Object.entries(place).filter(([, value]) => value);
  return `/play/${campaign.slug}?${new URLSearchParams(chosen)}`;
}

/** Asks Next for the page over a connection that exists only in memory. */
async function render(next: RequestListener, campaign: LiveCampaign, path: string): Promise<Page> {
  const security = await securityHeaders(`/play/${campaign.slug}`);
  const [near, far] = duplexPair();
  createServer(next).emit("connection", far);
  const asking = get({
    path,
    headers: { ...security, "accept-encoding": "gzip" },
    createConnection: () => near,
  });
  const [reply] = (await once(asking, "response")) as [IncomingMessage];
  const body = await buffer(reply);
  const headers = omit(reply.headers, ["connection", "date", "transfer-encoding"]);
  return {
    status: reply.statusCode!,
    headers: { ...security, ...headers, "content-length": body.length },
    body,
  };
}

/** A crowd's first request is answered from one rendering. */
export async function sendShared(
  next: RequestListener,
  campaign: LiveCampaign,
  url: string,
  response: ServerResponse,
): Promise<void> {
  const lobby = await liveLobby(campaign, campaign.plan.document.lobby);
  const pages = pagesOf(campaign)(lobby ?? campaign);
  if (!pages.has(url)) pages.set(url, render(next, campaign, url));
  const { status, headers, body } = await pages.get(url)!;
  response.writeHead(status, headers).end(body);
}
