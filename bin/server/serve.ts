import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { api, API_PATH } from "@/lib/api/app";
import { isHealthy } from "@/lib/runtime/health";
import { runtime } from "@/lib/runtime/runtime";
import type { Settings } from "@/lib/runtime/settings";
import { PACKAGE_FOLDER } from "../package-folder";
import { noteAddress } from "./forwarding";
import { METRICS_PATH, openMetrics } from "./metrics";
import { pageHandler } from "./pages";

const DRAIN_MS = 20_000;
/** Longer than a load balancer's, so that it is never this side that closes a connection in use. */
const KEEP_ALIVE_MS = 75_000;

/** Not a page, so that a busy server is not taken for a dead one. */
async function sendHealth(_: IncomingMessage, response: ServerResponse): Promise<void> {
  const ok = await isHealthy();
  response
    .writeHead(ok ? 200 : 503, { "content-type": "application/json" })
    .end(JSON.stringify({ ok }));
}

/** Resolves once it listens, with a function that finishes the requests under way and stops. */
export async function serve(settings: Settings, dev: boolean): Promise<() => Promise<void>> {
  Object.assign(process.env, {
    NODE_ENV: dev ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
    AUTH_URL: `${settings.url}/api/auth`,
  });
  // Next prints an error whole, and a failed query's error holds its parameters.
  if (!dev)
    console.error = (...parts) =>
      runtime().log.error(
        { err: parts.find((part) => part instanceof Error) ?? new Error(parts.join(" ")) },
        "a page failed",
      );
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  const { default: next } = await import("next");
  const app = next({
    dev,
    dir: PACKAGE_FOLDER,
    hostname: settings.host,
    port: settings.port,
    httpServer: server,
  });
  await app.prepare();

  const handlePage = pageHandler(settings, app.getRequestHandler(), dev);
  const handleApi = getRequestListener(api.fetch);
  const metrics = settings.metricsKey ? openMetrics(settings.metricsKey) : undefined;
  function handlerFor(url: string): typeof handlePage {
    // Even an empty Next route costs several times a whole move.
    if (!dev && url.startsWith(`${API_PATH}/`)) return handleApi;
    if (url === "/api/health") return sendHealth;
    return metrics && url === METRICS_PATH ? metrics.send : handlePage;
  }
  server.on("request", (request, response) => {
    noteAddress(settings, request);
    metrics?.watch(request, response);
    handlerFor(request.url!)(request, response).catch((err) => {
      runtime().log.error({ err }, "a page failed");
      if (!response.headersSent) response.writeHead(503, { "retry-after": "1" });
      response.end();
    });
  });
  await once(
    server.listen({ port: settings.port, host: settings.host, backlog: 4096 }),
    "listening",
  );

  return async () => {
    const closed = once(server.close(), "close");
    const closingIdle = setInterval(() => server.closeIdleConnections(), 50);
    const givingUp = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
    await closed;
    clearInterval(closingIdle);
    clearTimeout(givingUp);
  };
}
