import { Webhook } from "standardwebhooks";
import { afterEach, beforeEach, expect, test } from "vitest";
import { isPrivateAddress } from "@/lib/runtime/outbound";
import { runtime } from "@/lib/runtime/runtime";
import { otherServer } from "@/lib/testing/loopback";
import { prize, quiz } from "@/lib/testing/documents";
import { HOUR, Studio } from "@/lib/testing/studio";
import { deliver, waitAfter } from "./deliver";
import { getWebhook, listDeliveries, putWebhook, sendAgain } from "./endpoints";

let studio, receiver;
beforeEach(async () => {
  studio = await Studio.open();
  receiver = await otherServer((response) => response.writeHead(204).end());
  runtime().settings.allowPrivateUrls = true;
});
afterEach(() => receiver.close());

const listen = (url = receiver.url, enabled = true) =>
  putWebhook(studio.staff, "hook", { url, events: ["award.accepted"], enabled });
const latest = async () => (await listDeliveries(studio.staff, "hook")).rows[0];

/** Wins one promotion, and accepts it after the prize has been pointed at another. */
async function winAndAccept() {
  const document = (promotion) => ({
    rounds: [{ id: "r1", game: quiz(1) }],
    prizes: [prize("top", promotion, { minCorrect: 1 })],
  });
  const slug = await studio.publish(document(await studio.promotion({ type: "webhook" }, "spins")));
  const player = await studio.playing(slug, "winner");
  await player.answer("Y");
  await studio.publish(document(await studio.promotion({ type: "webhook" }, "cash")), slug);
  await player.accept();
}

async function tryOnce() {
  await deliver(await latest(), Date.now());
  return latest();
}

test("a delivery is signed, names what was won, and keeps its ID through a redirect, a retry and a resend", async () => {
  const { secret } = await listen();
  await winAndAccept();
  const succeed = receiver.respond;
  receiver.respond = (response) => response.writeHead(302, { location: "/elsewhere" }).end();
  expect(await tryOnce()).toMatchObject({ status: "pending", lastOutcome: "HTTP 302" });
  receiver.respond = succeed;
  const { id } = await tryOnce();
  expect((await tryOnce()).tries).toBe(2);
  await sendAgain(studio.staff, id);
  expect(await tryOnce()).toMatchObject({ status: "delivered", tries: 3 });

  expect(receiver.requests.map(({ url, headers }) => [url, headers["webhook-id"]])).toEqual([
    ["/", id],
    ["/", id],
    ["/", id],
  ]);
  const { body, headers } = receiver.requests[2];
  expect(new Webhook(secret).verify(body, headers)).toMatchObject({
    type: "award.accepted",
    data: { player: "winner", promotion: "spins" },
  });
});

test("410 switches the endpoint off, and a prize accepted meanwhile can still be sent later", async () => {
  await listen();
  receiver.respond = (response) => response.writeHead(410).end();
  await winAndAccept();
  await tryOnce();
  expect((await getWebhook(studio.staff, "hook")).enabled).toBe(false);
  await winAndAccept();
  expect(await tryOnce()).toMatchObject({
    status: "failed",
    lastOutcome: "The endpoint is switched off.",
  });
  await listen();
  await sendAgain(studio.staff, (await latest()).id);
  await tryOnce();
  expect(receiver.requests).toHaveLength(2);
});

test("by default a private address is refused, also when a name leads to it", async () => {
  runtime().settings.allowPrivateUrls = false;
  await expect(listen()).rejects.toThrow(/private/);
  await listen(`http://localhost:${receiver.port}/`);
  await winAndAccept();
  expect([(await tryOnce()).lastOutcome, receiver.requests]).toEqual([
    expect.stringMatching(/private/),
    [],
  ]);
});

test("only public unicast addresses are not private", () => {
  const addresses = [
    "127.0.0.1",
    "10.1.2.3",
    "172.31.0.1",
    "192.168.1.1",
    "169.254.0.1",
    "100.64.0.1",
    "0.0.0.0",
    "[::1]",
    "fe80::1",
    "fd00::1",
    "::ffff:10.0.0.1",
    "64:ff9b::a00:1",
  ];
  expect(addresses.filter((address) => !isPrivateAddress(address))).toEqual([]);
  expect(["93.184.215.14", "2606:2800::1", "example.com"].some(isPrivateAddress)).toBe(false);
});

test("waits grow from five seconds to days, heed Retry-After, and end", () => {
  const waits = Array.from({ length: 11 }, (_, index) => waitAfter(index + 1, 0, 0.5));
  expect([waits[0], waits[10]]).toEqual([5000, undefined]);
  expect(waits.slice(0, 10).reduce((sum, wait) => sum + wait)).toBeGreaterThan(72 * HOUR);
  expect(waitAfter(1, 120_000, 0.5)).toBe(120_000);
});
