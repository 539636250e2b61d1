import { gunzipSync } from "node:zlib";
import { Pool } from "undici";
import { type Server, tokenFor, unique } from "@/lib/testing/server";

export const CLIENTS = 32;

const BROWSER = {
  "accept-encoding": "gzip",
  "user-agent": "Mozilla/5.0 (Linux; Android 14) Chrome/140.0.0.0 Mobile Safari/537.36",
};

export type Send = (
  path: string,
  options?: { pass?: string; body?: string | Buffer; headers?: Record<string, string> },
) => Promise<string>;

/** Runs `count` jobs over a fixed number of connections, and returns jobs a second. */
export async function perSecond(
  server: Server,
  count: number,
  job: (send: Send, index: number) => Promise<unknown>,
  clients = CLIENTS,
): Promise<number> {
  const pool = new Pool(server.url, { connections: clients });
  const send: Send = async (path, { pass, body, headers } = {}) => {
    const reply = await pool.request({
      path,
      method: body === undefined ? "GET" : "POST",
      body,
      headers: {
        ...(!path.startsWith("/api") && BROWSER),
        ...headers,
        ...(pass && { authorization: `Bearer ${pass}` }),
      },
    });
    const text = await (reply.headers["content-encoding"] === "gzip"
      ? reply.body.arrayBuffer().then((bytes) => String(gunzipSync(bytes)))
      : reply.body.text());
    if (reply.statusCode !== 200)
      throw new Error(`${path} answered ${reply.statusCode}: ${text.slice(0, 200)}`);
    return text;
  };
  let taken = 0;
  const began = performance.now();
  await Promise.all(
    Array.from({ length: clients }, async () => {
      while (taken < count) await job(send, taken++);
    }),
  );
  const seconds = (performance.now() - began) / 1000;
  await pool.close();
  return count / seconds;
}

/** The mean time of one job when nothing else is going on. */
export const msEach = async (
  server: Server,
  count: number,
  job: Parameters<typeof perSecond>[2],
): Promise<number> => 1000 / (await perSecond(server, count, job, 1));

export interface Seat {
  pass: string;
  id: string;
}

export async function takeSeat(send: Send, slug: string): Promise<Seat> {
  const { pass } = JSON.parse(
    await send(`/api/v1/play/${slug}/join`, {
      body: JSON.stringify({ token: tokenFor(unique("customer")) }),
    }),
  );
  return {
    pass,
    id: JSON.parse(await send(`/api/v1/play/${slug}/rounds/r1/start`, { pass, body: "" })).id,
  };
}

export async function takeSeats(server: Server, slug: string, count: number): Promise<Seat[]> {
  const seats: Seat[] = [];
  await perSecond(server, count, async (send) => seats.push(await takeSeat(send, slug)));
  return seats;
}

/** Gives the first option as the answer to the first `count` questions, and returns the last reply. */
export async function answer(send: Send, { id, pass }: Seat, count: number): Promise<string> {
  let reply = "";
  for (let seq = 0; seq < count; seq++) {
    reply = await send(`/api/v1/attempts/${id}/moves`, {
      pass,
      body: JSON.stringify({ seq, move: { type: "answer", question: seq, option: 0 } }),
    });
  }
  return reply;
}
