import { lookup, type LookupAddress } from "node:dns";
import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import type { LookupFunction } from "node:net";
import ipaddr from "ipaddr.js";
import { runtime } from "./runtime";

export const PRIVATE_REFUSAL =
  "It is a private or loopback address, which needs PLAYBOOTH_ALLOW_PRIVATE_URLS=1.";

/** True for any address that is not ordinary public unicast. A name is not an address. */
export function isPrivateAddress(host: string): boolean {
  const address = host.replace(/^\[|\]$/g, "");
  return ipaddr.isValid(address) && ipaddr.process(address).range() !== "unicast";
}

export const isForbidden = (url: string): boolean =>
  !runtime().settings.allowPrivateUrls && isPrivateAddress(new URL(url).hostname);

/** The connection uses the very addresses that were checked, so a name cannot change its answer in between. */
const publicLookup: LookupFunction = (hostname, options, done) =>
  lookup(hostname, options, (error, result: string | LookupAddress[], family?: number) => {
    const addresses = error
      ? []
      : typeof result === "string"
        ? [result]
        : result.map(({ address }) => address);
    done(addresses.some(isPrivateAddress) ? new Error(PRIVATE_REFUSAL) : error, result, family);
  });

interface Options {
  headers: Record<string, string>;
  /** Makes it a POST. */
  body?: string;
  timeoutMs: number;
}

/** A request to an address that staff gave. It follows no redirect, and the time limit covers the body too. */
export async function requestOutside(
  url: string,
  { headers, body, timeoutMs }: Options,
): Promise<IncomingMessage> {
  if (isForbidden(url)) throw new Error(PRIVATE_REFUSAL);
  const request = (new URL(url).protocol === "https:" ? https : http).request(url, {
    method: body === undefined ? "GET" : "POST",
    headers: { "user-agent": "Playbooth", ...headers },
    lookup: runtime().settings.allowPrivateUrls ? undefined : publicLookup,
    agent: false,
    signal: AbortSignal.timeout(timeoutMs),
  });
  const [response] = await once(request.end(body), "response");
  // Once there is a response, its reader learns of a failure from the stream.
  request.on("error", () => undefined);
  return response;
}

export const describeFailure = (error: Error): string =>
  error.name === "AbortError" ? "No reply in time." : error.message || "No connection.";

/** `Retry-After` is a number of seconds or a date. */
export function retryAfterMs(header: string | undefined, now: number): number {
  return Math.max(
    0,
    /^\d+$/.test(header ?? "") ? Number(header) * 1000 : Date.parse(header ?? "") - now || 0,
  );
}
