import type { IncomingMessage, ServerResponse } from "node:http";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { backlog } from "@/lib/runtime/backlog";
import { isHealthy } from "@/lib/runtime/health";
import { isSameSecret } from "@/lib/runtime/secrets";

export const METRICS_PATH = "/api/metrics";

/** A few kinds, so that no ID or token becomes a label. */
function areaOf(url: string): string {
  if (url.startsWith("/api/v1/")) return url.endsWith("/moves") ? "move" : "api";
  return /^\/(play|lobby|kiosk|dashboard)\b/.exec(url)?.[1] ?? "other";
}

export interface Metrics {
  watch(request: IncomingMessage, response: ServerResponse): void;
  send(request: IncomingMessage, response: ServerResponse): Promise<void>;
}

export function openMetrics(key: string): Metrics {
  const register = new Registry();
  collectDefaultMetrics({ register });
  const seconds = new Histogram({
    name: "playbooth_request_seconds",
    help: "Time to answer a request.",
    labelNames: ["area", "status"],
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers: [register],
  });
  const up = new Gauge({
    name: "playbooth_database_up",
    help: "Whether the database answers.",
    registers: [register],
  });
  const waiting = new Gauge({
    name: "playbooth_jobs_waiting",
    help: "Background jobs that are due, across all servers.",
    labelNames: ["queue"],
    registers: [register],
  });
  return {
    watch({ url }, response) {
      const stop = seconds.startTimer();
      response.once("finish", () => stop({ area: areaOf(url!), status: response.statusCode }));
    },
    async send({ headers }, response) {
      if (!isSameSecret(headers.authorization ?? "", `Bearer ${key}`))
        return void response.writeHead(401).end();
      const isUp = await isHealthy();
      up.set(Number(isUp));
      for (const { queue, jobs } of isUp ? await backlog() : []) waiting.set({ queue }, jobs);
      response
        .writeHead(200, { "content-type": register.contentType })
        .end(await register.metrics());
    },
  };
}
