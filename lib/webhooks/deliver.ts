import { and, eq } from "drizzle-orm";
import { Webhook } from "standardwebhooks";
import { deliveries, webhooks } from "@/db/schema/webhooks";
import { describeFailure, requestOutside, retryAfterMs } from "@/lib/runtime/outbound";
import { enqueue } from "@/lib/runtime/queue";
import { database } from "@/lib/runtime/runtime";
import { unseal } from "@/lib/runtime/secrets";

const HOUR = 3600;
const WAIT_SECONDS = [
  5,
  60,
  300,
  1800,
  2 * HOUR,
  5 * HOUR,
  10 * HOUR,
  20 * HOUR,
  24 * HOUR,
  24 * HOUR,
];
const LONGEST_WAIT_MS = 24 * HOUR * 1000;
const TIMEOUT_MS = 15_000;
const GONE = 410;

/** The wait after a number of failed tries, or undefined when it is time to give up. `jitter` is from 0 to 1. */
export function waitAfter(tries: number, askedMs: number, jitter: number): number | undefined {
  const seconds = WAIT_SECONDS[tries - 1];
  return seconds && Math.max(seconds * (900 + 200 * jitter), Math.min(askedMs, LONGEST_WAIT_MS));
}

interface Outcome {
  status?: number;
  text: string;
  askedMs?: number;
}

async function post(
  { url, sealedSecret, enabled }: typeof webhooks.$inferSelect,
  { id, body }: { id: string; body: string },
  now: number,
): Promise<Outcome> {
  if (!enabled) return { text: "The endpoint is switched off." };
  const headers = {
    "content-type": "application/json",
    "webhook-id": id,
    "webhook-timestamp": String(Math.floor(now / 1000)),
    "webhook-signature": new Webhook(unseal(sealedSecret)).sign(id, new Date(now), body),
  };
  try {
    const response = await requestOutside(url, { headers, body, timeoutMs: TIMEOUT_MS });
    response.destroy();
    return {
      status: response.statusCode,
      text: `HTTP ${response.statusCode}`,
      askedMs: retryAfterMs(response.headers["retry-after"], now),
    };
  } catch (error) {
    return { text: describeFailure(error as Error) };
  }
}

/** Makes one try. A job names the tries that it has seen, so one that runs twice sends nothing more. */
export async function deliver(job: { id: string; tries: number }, now: number): Promise<void> {
  const isDue = and(
    eq(deliveries.id, job.id),
    eq(deliveries.tries, job.tries),
    eq(deliveries.status, "pending"),
  );
  const [due] = await database()
    .select()
    .from(deliveries)
    .innerJoin(webhooks, eq(webhooks.id, deliveries.webhookId))
    .where(isDue);
  if (!due) return;

  const { status = 0, text, askedMs = 0 } = await post(due.webhooks, due.deliveries, now);
  const tries = job.tries + 1;
  const succeeded = status >= 200 && status < 300;
  const waitMs =
    succeeded || status === GONE || !due.webhooks.enabled
      ? undefined
      : waitAfter(tries, askedMs, Math.random());
  await database().transaction(async (tx) => {
    const next = succeeded ? "delivered" : waitMs ? "pending" : "failed";
    await tx
      .update(deliveries)
      .set({ status: next, tries, lastOutcome: text, lastTriedAt: now })
      .where(isDue);
    if (status === GONE)
      await tx.update(webhooks).set({ enabled: false }).where(eq(webhooks.id, due.webhooks.id));
    if (waitMs)
      await enqueue(tx, "deliver-webhook", [
        { data: { id: job.id, tries }, startAt: now + waitMs },
      ]);
  });
}
