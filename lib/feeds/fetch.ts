import type { IncomingMessage } from "node:http";
import { uniqBy } from "es-toolkit";
import type { Fixture } from "@/lib/engine/fixture";
import { asFailure } from "@/lib/runtime/failure";
import { describeFailure, requestOutside, retryAfterMs } from "@/lib/runtime/outbound";
import { throttle } from "@/lib/runtime/throttle";
import { MAX_FEED_BYTES, readFixtures } from "./read";

const MOST_PAGES = 8;
const MINUTE_MS = 60_000;

/** football-data.org's free plan allows ten requests in any minute. */
const limitRequests = throttle("10 requests a minute to football-data.org", {
  burst: 8,
  perSecond: 2 / 60,
});

interface Source {
  workspaceId: string;
  url: string;
  apiKey?: string;
  timezone: string;
  timeoutMs: number;
}

/** Either every match of the feed, or why not. Either way the provider may have asked for a wait. */
export type Fetched = ({ fixtures: Fixture[] } | { trouble: string }) & { waitMs: number };

function askedWaitMs({ statusCode, headers }: IncomingMessage, now: number): number {
  const left = headers["x-requests-available-minute"] ?? headers["x-requestsavailable"];
  if (statusCode !== 429 && left !== "0") return 0;
  const asked = retryAfterMs(
    headers["retry-after"] ?? headers["x-requestcounter-reset"]?.toString(),
    now,
  );
  return Math.min(asked || MINUTE_MS, 60 * MINUTE_MS);
}

function troubleWith(status = 0): string | undefined {
  if (status === 200) return undefined;
  if (status === 429) return "The provider says that it is being asked too often (429).";
  if (status === 401 || status === 403)
    return `The provider refuses the key, or the plan does not cover this competition (${status}).`;
  return status >= 500
    ? `The provider is down (${status}).`
    : `The provider answered ${status}. Check the address.`;
}

async function textOf(response: IncomingMessage): Promise<string> {
  let text = "";
  for await (const chunk of response.setEncoding("utf8")) {
    if ((text += chunk).length > MAX_FEED_BYTES) throw new Error("The reply is larger than 20 MB.");
  }
  return text;
}

export async function fetchFixtures(
  { workspaceId, url, apiKey, timezone, timeoutMs }: Source,
  now: number,
): Promise<Fetched> {
  const address = new URL(url);
  const fixtures: Fixture[] = [];
  let [seen, waitMs] = [0, 0];
  try {
    for (let page = 0; page < MOST_PAGES; page++) {
      if (apiKey) limitRequests(workspaceId, now);
      const response = await requestOutside(address.href, {
        headers: apiKey ? { "x-auth-token": apiKey } : {},
        timeoutMs,
      });
      waitMs = askedWaitMs(response, now);
      const trouble = troubleWith(response.statusCode);
      if (trouble) {
        response.destroy();
        return { trouble, waitMs };
      }
      const { items, skipped, total = 0 } = readFixtures(await textOf(response), timezone);
      if (items.length + skipped.length === 0)
        return {
          trouble: seen ? "The list of matches ended early." : "The feed has no matches.",
          waitMs,
        };
      fixtures.push(...items);
      seen += items.length + skipped.length;
      if (seen >= total) return { fixtures: uniqBy(fixtures, ({ id }) => id), waitMs };
      address.searchParams.set("offset", String(seen));
    }
    return { trouble: `The list is longer than ${MOST_PAGES} pages. Ask for one season.`, waitMs };
  } catch (error) {
    return {
      trouble: describeFailure(error as Error),
      waitMs: (asFailure(error)?.particulars.retryAfter ?? 0) * 1000,
    };
  }
}
