import { setTimeout as sleep } from "node:timers/promises";
import { quantile } from "d3-array";
import { Client } from "undici";
import { prizeQuiz } from "@/lib/testing/documents";
import type { Server } from "@/lib/testing/server";
import { type Line, share, whole } from "./line";
import { type Seat, takeSeats } from "./load";
import { megabytesOf, type Rig, withServer } from "./rig";

const PLAYERS = 10_000;
const PACE_MS = 5000;
const MINUTES = Number(process.env.BENCH_MINUTES ?? 10);
const MOVES = (MINUTES * 60_000) / PACE_MS;

/** Each move is timed from when it was due, so a stall counts against all the moves that it delays. */
async function playOn(
  { url }: Server,
  { id, pass }: Seat,
  firstAt: number,
  waits: number[],
): Promise<void> {
  const connection = new Client(url, { keepAliveTimeout: 60_000 });
  for (let seq = 0; seq < MOVES; seq++) {
    const dueAt = firstAt + seq * PACE_MS;
    await sleep(dueAt - performance.now());
    const { statusCode, body } = await connection.request({
      method: "POST",
      path: `/api/v1/attempts/${id}/moves`,
      headers: { authorization: `Bearer ${pass}` },
      body: JSON.stringify({ seq, move: { type: "answer", question: seq, option: 0 } }),
    });
    await body.dump();
    if (statusCode !== 200) throw new Error(`A move got ${statusCode}.`);
    waits.push(performance.now() - dueAt);
  }
  await connection.close();
}

async function* measure(server: Server, name: string): AsyncIterable<Line> {
  const slug = await server.publish({
    players: "token",
    rounds: [{ id: "r1", game: prizeQuiz(MOVES + 1) }],
  });
  await (await fetch(`${server.url}/play/${slug}`)).text();
  const seats = await takeSeats(server, slug, PLAYERS);
  const [waits, sizes]: [number[], number[]] = [[], []];
  const watch = setInterval(() => sizes.push(megabytesOf(server)), PACE_MS);
  const began = performance.now() + 1000;
  await Promise.all(
    seats.map((seat, index) => playOn(server, seat, began + (index * PACE_MS) / PLAYERS, waits)),
  ).finally(() => clearInterval(watch));

  const [median, slow] = [0.5, 0.99].map((share) => quantile(waits, share)!.toFixed(0));
  yield [
    `${whole(PLAYERS)} connected for ${MINUTES} min, ${name}`,
    `half the moves within ${median} ms, 99% within ${slow} ms`,
  ];
  const peakIn = (fifth: number): number =>
    Math.max(...sizes.slice((sizes.length * (fifth - 1)) / 5, (sizes.length * fifth) / 5));
  yield [
    "Its memory: second fifth of the time, last fifth, and peak",
    `${whole(peakIn(2))}, ${whole(peakIn(5))}, ${whole(Math.max(...sizes))} MB`,
    share(peakIn(5), peakIn(2), "the second fifth"),
  ];
}

export async function* connected(rig: Rig): AsyncIterable<Line> {
  yield* withServer(rig, (server) => measure(server, "PostgreSQL"));
  yield* withServer(undefined, (server) => measure(server, "embedded"));
}
