// Plays while servers and PostgreSQL are killed, and then checks the books: npm run soak -- [attempts] [kills]
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import connect from "postgres";
import { startCluster } from "@/lib/testing/cluster";
import { Crowd } from "@/lib/testing/crowd";
import { otherServer } from "@/lib/testing/loopback";
import { startPostgres } from "@/lib/testing/postgres";
import { command } from "@/lib/testing/server";

const [attempts = 100_000, kills = 50] = process.argv.slice(2).map(Number);
const EVENTS = ["attempt.finished", "award.created", "award.accepted"];
const DELIVERY_LIMIT_MS = 15 * 60_000;
const stock = Math.ceil(attempts / 20);

const heard = new Set<string>();
let deliveries = 0;
const receiver = await otherServer((response) => {
  for (const { body } of receiver.requests.splice(0)) {
    const { type, data } = JSON.parse(body);
    heard.add(`${type} ${data.player}`);
    deliveries++;
  }
  response.end();
});

const postgres = await startPostgres({ durable: true });
const sql = connect(postgres.url);
const cluster = await startCluster(postgres, 2, { PLAYBOOTH_ALLOW_PRIVATE_URLS: "1" });
try {
  const { servers } = cluster;
  const crowd = new Crowd(cluster.url);
  await crowd.setUp(servers[0]!, stock);
  await servers[0]!.put("/webhooks/soak", { url: receiver.url, events: EVENTS });

  const began = Date.now();
  const playing = crowd.run(48, (begun) => begun < attempts);
  for (let kill = 1; kill <= kills; kill++) {
    while (crowd.finished + crowd.faults.length < (kill * attempts) / (kills + 1)) await sleep(20);
    const server = servers[kill % servers.length]!;
    if (kill % 3 === 0) postgres.crash();
    else await server.kill("SIGKILL").then(() => server.boot());
    console.log(
      `Kill ${kill} of ${kills}, after ${crowd.finished} plays and ${heard.size} events.`,
    );
  }
  await playing;
  const played = Date.now();
  const events = crowd.finished + 2 * crowd.codes.size;
  while (heard.size < events && Date.now() < played + DELIVERY_LIMIT_MS) await sleep(500);

  const { acknowledged, stored } = await crowd.books(sql);
  const audit = command(["audit"], servers[0]!.env);
  console.table({
    "Seconds of play": Math.round((played - began) / 1000),
    "Seconds more until the last event": Math.round((Date.now() - played) / 1000),
    ...stored,
    "Requests sent again": crowd.resent,
    Events: heard.size,
    "Events delivered twice": deliveries - heard.size,
  });
  assert.deepEqual(crowd.faults, []);
  assert.deepEqual(stored, acknowledged);
  assert.deepEqual([crowd.finished, crowd.codes.size, heard.size], [attempts, stock, events]);
  assert.equal(audit.status, 0, audit.stdout + audit.stderr);
  console.log(`Nothing was lost or doubled. ${audit.stdout.trim()}`);
} finally {
  await cluster.stop();
  await sql.end();
  postgres.stop();
  receiver.close();
}
