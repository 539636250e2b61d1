import { afterEach, beforeEach, expect, test } from "vitest";
import { sqlOf } from "@/db/client";
import { giveDetails } from "@/lib/attempts/give-details";
import { deleteCampaign } from "@/lib/campaigns/manage";
import { rehearse } from "@/lib/campaigns/rehearse";
import { getCustomer } from "@/lib/players/records";
import { putSegment } from "@/lib/players/segments";
import { grantTurns } from "@/lib/players/turns";
import { database, runtime } from "@/lib/runtime/runtime";
import { prize, prizeQuiz, quiz } from "@/lib/testing/documents";
import { codeOf, HOUR, Studio, times } from "@/lib/testing/studio";
import { expireAwards } from "./expire";
import { audit } from "./audit";
import { handOver } from "./hand-over";
import { getPromotion } from "./promotions";

let studio;
beforeEach(async () => void (studio = await Studio.open()));
afterEach(async () => expect((await audit()).faults).toEqual([]));

const campaign = (game, prizes, extra) =>
  studio.publish({ rounds: [{ id: "r1", game, attempts: 0 }], prizes, ...extra });
const codes = (count) =>
  studio.promotion({ type: "codes", codes: times(count, (index) => `00${index}`) });
const left = async (key) => (await getPromotion(studio.staff, key)).left;

/** Each finish gets a transaction of its own, as if every player were on another server. */
async function finishAtOnce(slug, count, finish) {
  const players = await Promise.all(times(count, () => studio.playing(slug)));
  const { singletons } = runtime();
  singletons.has = (name) =>
    name !== "settlement writer" && Map.prototype.has.call(singletons, name);
  await Promise.all(players.map(finish)).finally(() => delete singletons.has);
  return players;
}

test("200 players who finish at once share 10 codes, and the rest are told that none is left", async () => {
  const players = await finishAtOnce(
    await campaign(prizeQuiz(1), [prize("code", await codes(10), { minCorrect: 1 })]),
    200,
    (player) => player.answer("Y"),
  );
  const winners = players.filter((player) => player.won().length > 0);
  expect(
    new Set(await Promise.all(winners.map(async (player) => (await player.accept()).code))).size,
  ).toBe(10);
  expect(
    players.filter(({ attempt }) => attempt.result.passed && attempt.result.soldOut),
  ).toHaveLength(190);
});

test("a round's quota holds under a race, and the next lower prize is won past it", async () => {
  const prizes = [
    prize("big", await codes(50), { minCorrect: 1 }, { maxPerRound: 3 }),
    prize("small", await codes(5), { minCorrect: 0 }),
  ];
  const players = await finishAtOnce(await campaign(quiz(1), prizes), 30, (player) =>
    player.answer("Y"),
  );
  expect(players.flatMap((player) => player.won()).sort()).toEqual([
    ...times(3, () => "big"),
    ...times(5, () => "small"),
  ]);
});

test("a player's quota holds when they finish several rounds at once", async () => {
  const rounds = times(5, (index) => ({ id: `r${index}`, game: quiz(1) }));
  const slug = await studio.publish({
    rounds,
    prizes: [prize("code", await codes(9), { minCorrect: 1 }, { maxPerPlayer: 2 })],
  });
  const tabs = await Promise.all(rounds.map(() => studio.join(slug, "keen")));
  await Promise.all(tabs.map((tab, index) => tab.start(`r${index}`).then(() => tab.answer("Y"))));
  expect((await getCustomer(studio.staff, "keen")).awards).toHaveLength(2);
});

test("a wheel never lands on a prize that has just gone", async () => {
  const wheel = {
    kind: "wheel",
    slices: [
      { id: "hat", label: "Hat", weight: 99 },
      { id: "none", label: "Nothing", weight: 1 },
    ],
  };
  const players = await finishAtOnce(
    await campaign(wheel, [prize("hat", await codes(3), { outcome: "hat" })]),
    20,
    (player) => player.move({ type: "spin" }),
  );
  expect(
    players.filter(({ attempt }) => attempt.result.outcome === "hat").map((player) => player.won()),
  ).toEqual(times(3, () => ["hat"]));
});

test("accepting many times at once credits the points once, and nobody else can accept", async () => {
  const slug = await campaign(quiz(1), [
    prize("points", await studio.promotion({ type: "points", amount: 25 }), { minCorrect: 1 }),
  ]);
  const player = await studio.playing(slug);
  await player.answer("Y");
  expect(await codeOf((await studio.join(slug)).accept(player.attempt.awards[0]))).toBe(
    "not-found",
  );
  await Promise.all(times(8, () => player.accept()));
  expect((await getCustomer(studio.staff, player.account)).points).toBe(25);
});

test("a better attempt replaces an award that is open, and adds nothing to one that is accepted", async () => {
  const keys = await Promise.all(times(3, () => codes(1)));
  const player = await studio.playing(
    await campaign(
      quiz(3),
      keys.map((key, index) => prize(`level-${index + 1}`, key, { minCorrect: index + 1 })),
    ),
  );
  const [first] = (await player.answer("YNN")).awards;
  await player.start();
  await player.answer("YYN");
  expect(await codeOf(player.accept(first))).toBe("award-closed");
  await player.accept();
  await player.start();
  expect((await player.answer("YYY")).awards).toEqual([]);
  expect(await Promise.all(keys.map(left))).toEqual([1, 0, 1]);
});

test("an award that is not accepted in time returns to stock", async () => {
  const key = await codes(1);
  const player = await studio.playing(
    await campaign(quiz(1), [prize("code", key, { minCorrect: 1 }, { acceptWithinHours: 1 })]),
  );
  await player.answer("Y");
  await expireAwards((studio.now += HOUR));
  expect([await codeOf(player.accept()), await left(key)]).toEqual(["award-closed", 1]);
});

test("Accept checks exclusion again, and asks for what the details form requires", async () => {
  await putSegment(studio.staff, "barred", { name: "Barred", members: [] });
  const details = { consents: [{ id: "age", text: "I am 18", required: true }] };
  const player = await studio.playing(
    await campaign(quiz(1), [prize("code", await codes(1), { minCorrect: 1 })], {
      excludedSegments: ["barred"],
      details,
    }),
  );
  await player.answer("Y");
  expect(await codeOf(player.accept())).toBe("invalid");
  await giveDetails(await player.visitor(), player.attempt.id, { consents: ["age"] });
  await putSegment(studio.staff, "barred", { name: "Barred", members: [player.account] });
  expect(await codeOf(player.accept())).toBe("not-eligible");
});

test("an item is handed over once", async () => {
  const player = await studio.playing(
    await campaign(quiz(1), [
      prize("hat", await studio.promotion({ type: "item", stock: 1 }), { minCorrect: 1 }),
    ]),
  );
  const [{ id }] = (await player.answer("Y")).awards;
  expect(
    (await Promise.all(times(4, () => codeOf(handOver(studio.staff, id, studio.now))))).sort(),
  ).toEqual([...times(3, () => "award-closed"), "ok"]);
});

test("each turn spent on a wheel can win anew, and the wheel cannot be deleted while turns lead to it", async () => {
  const wheel = {
    kind: "wheel",
    slices: [
      { id: "hat", label: "Hat", weight: 1000 },
      { id: "none", label: "Nothing", weight: 1 },
    ],
  };
  const slug = await campaign(wheel, [prize("hat", await codes(9), { outcome: "hat" })], {
    externalLimits: true,
  });
  await grantTurns(studio.staff, slug, { player: "lucky", count: 4 });
  const player = await studio.join(slug, "lucky");
  for (let turn = 0; turn < 4; turn++)
    await player.start().then(() => player.move({ type: "spin" }));
  expect((await getCustomer(studio.staff, "lucky")).awards.length).toBeGreaterThan(1);
  await studio.promotion({ type: "turn", campaign: slug });
  expect(await codeOf(deleteCampaign(studio.staff, slug, "Test"))).toBe("in-use");
});

test("a rehearsal wins as its segment, and takes no stock", async () => {
  await putSegment(studio.staff, "vip", { name: "VIP", members: [] });
  const key = await codes(1);
  const slug = await campaign(quiz(1), [prize("code", key, { minCorrect: 1 }, { segment: "vip" })]);
  const player = await studio.join(
    await rehearse(studio.staff, slug, { segment: "vip" }, studio.now),
    "",
    {},
  );
  await player.start();
  await player.answer("Y");
  expect([
    (await player.accept()).code,
    await left(key),
    (await (await studio.join(slug)).board()).players,
  ]).toEqual(["REHEARSAL", 1, 0]);
});

test("deleting a campaign asks for its name, returns open awards to stock and keeps accepted codes spent", async () => {
  const key = await codes(2);
  const slug = await campaign(quiz(1), [prize("code", key, { minCorrect: 1 })]);
  const [player] = await finishAtOnce(slug, 2, (player) => player.answer("Y"));
  await player.accept();
  expect(await codeOf(deleteCampaign(studio.staff, slug, "Another"))).toBe("invalid");
  await deleteCampaign(studio.staff, slug, "Test");
  expect(await left(key)).toBe(1);
});

test("a promotion cannot become one that a live campaign's check would refuse", async () => {
  const key = await studio.promotion({ type: "item" });
  await campaign(quiz(1), [prize("code", key, { minCorrect: 1 })], { players: "guest" });
  await expect(studio.promotion({ type: "item", stock: 5 }, key)).rejects.toThrow(/new guest/);
});

test("the audit finds a count that is wrong", async () => {
  const key = await codes(2);
  await sqlOf(database())`update promotions set awarded = 1 where key = ${key}`;
  expect((await audit()).faults).toHaveLength(2);
  await sqlOf(database())`update promotions set awarded = 0 where key = ${key}`;
});

test("with minimums 1, 2, 3 and a second prize at 3, three right answers win both at 3 and nothing else", async () => {
  const item = await studio.promotion({ type: "item" });
  const prizes = Object.entries({ one: 1, two: 2, three: 3, also: 3 }).map(([id, minCorrect]) =>
    prize(id, item, { minCorrect }),
  );
  const player = await studio.playing(await campaign(prizeQuiz(3), prizes));
  await player.answer("YYY");
  expect(player.won()).toEqual(["also", "three"]);
});
