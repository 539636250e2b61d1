import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";

/** Stands in for someone else's server. `respond` may be replaced as a test goes on. */
export async function otherServer(
  respond: (response: ServerResponse, request: IncomingMessage) => unknown,
) {
  const requests: { url: string; headers: IncomingMessage["headers"]; body: string }[] = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url!, headers: request.headers, body: await text(request) });
    other.respond(response, request);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const { port } = server.address() as AddressInfo;
  const other = {
    url: `http://127.0.0.1:${port}`,
    port,
    requests,
    respond,
    close: () => server.close().closeAllConnections(),
  };
  return other;
}

/** A real SMTP server that keeps the text of each mail. */
export async function mailServer() {
  const mails: string[] = [];
  const smtp = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    async onData(stream, _, done) {
      mails.push((await text(stream)).replaceAll("=\r\n", "").replaceAll("=3D", "="));
      done();
    },
  });
  await once(smtp.listen(0, "127.0.0.1"), "listening");
  return {
    url: `smtp://127.0.0.1:${(smtp.server.address() as AddressInfo).port}`,
    mails,
    close: () => smtp.close(),
  };
}

/** A match as football-data.org lists it. */
export const listedMatch = (
  id: number,
  home: string,
  away: string,
  utcDate: string,
  extra = {},
) => ({
  ...{
    id,
    utcDate,
    status: "TIMED",
    matchday: 1,
    homeTeam: { name: home },
    awayTeam: { name: away },
  },
  score: { duration: "REGULAR", fullTime: { home: null, away: null } },
  ...extra,
});

export const finishedAt = (home: number, away: number) => ({
  status: "FINISHED",
  score: { duration: "REGULAR", fullTime: { home, away } },
});
