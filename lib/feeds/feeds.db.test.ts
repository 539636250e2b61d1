import { afterEach, beforeEach, expect, test } from "vitest";
import { marketQuestion } from "@/lib/games/prediction/markets";
import { correctAnswer } from "@/lib/results/correct";
import { getAnswerSheet } from "@/lib/results/overview";
import { runtime } from "@/lib/runtime/runtime";
import { finishedAt, listedMatch, otherServer } from "@/lib/testing/loopback";
import { codeOf, HOUR, Studio } from "@/lib/testing/studio";
import { getFeed, putFeed } from "./manage";
import { pollFeed, queueDueFeeds } from "./poll";

let studio, provider, slug, fan, kickOff;

const serve = (extra) =>
  (provider.respond = (response) =>
    response.end(
      JSON.stringify({
        resultSet: { count: 1 },
        matches: [listedMatch(1, "Reds", "Blues", kickOff, extra)],
      }),
    ));
const poll = (afterMs = HOUR) =>
  pollFeed({ workspaceId: studio.staff.workspaceId, key: "league" }, (studio.now += afterMs), 300);
const sheet = () => getAnswerSheet(studio.staff, slug, "r1");
const score = async () => (await fan.board()).me.score;
const pick = (option) => fan.move({ type: "predict", question: "q", option });

beforeEach(async () => {
  studio = await Studio.open();
  provider = await otherServer();
  kickOff = studio.in(HOUR / 2);
  serve();
  await putFeed(
    studio.staff,
    "league",
    { name: "League", url: provider.url, apiKey: "key", timezone: "UTC" },
    studio.now,
  );
  const feed = { source: "league", fixture: "1", market: "winner" };
  const question = {
    id: "q",
    ...marketQuestion(feed, { home: "Reds", away: "Blues", startsAt: kickOff, feed }, "en"),
  };
  slug = await studio.publish({
    rounds: [{ id: "r1", game: { kind: "prediction", questions: [question] } }],
  });
  fan = await studio.playing(slug);
  await pick("home");
});
afterEach(() => provider.close());

test("a result resolves its question, a corrected one replaces the points, and staff outrank the feed", async () => {
  serve(finishedAt(2, 1));
  await poll();
  await poll();
  expect([await score(), provider.requests[0].headers["x-auth-token"]]).toEqual([10, "key"]);
  serve(finishedAt(2, 2));
  await poll();
  expect(await score()).toBe(0);
  await correctAnswer(
    studio.staff,
    { slug, round: "r1", question: "q" },
    { correct: ["home"] },
    studio.now,
  );
  await poll();
  expect(await score()).toBe(10);
});

test.each([
  ["403", (response) => response.writeHead(403).end('{"message":"no"}'), /refuses the key/],
  ["500", (response) => response.writeHead(500).end(), /is down/],
  ["no reply", () => {}, /No reply in time/],
  ["half a reply", (response) => response.write('{"matches": ['), /./],
  [
    "an empty list",
    (response) => response.end('{"resultSet":{"count":0},"matches":[]}'),
    /no matches/,
  ],
  ["a page of HTML", (response) => response.end("<html>"), /not JSON/],
])("%s resolves nothing and tells staff, until the feed is back", async (_, respond, trouble) => {
  provider.respond = respond;
  await poll();
  expect([
    (await sheet()).feedTroubles,
    await score(),
    (await getFeed(studio.staff, "league")).matches,
  ]).toEqual([[expect.stringMatching(trouble)], 0, 1]);
  serve(finishedAt(1, 0));
  await poll();
  expect([(await sheet()).feedTroubles, await score()]).toEqual([[], 10]);
});

test("after a 429 the provider is left alone for as long as it asks", async () => {
  provider.respond = (response) =>
    response.writeHead(429, { "x-requestcounter-reset": "40" }).end();
  await poll();
  await poll(39_000);
  expect(provider.requests).toHaveLength(2);
  await poll(1000);
  expect(provider.requests).toHaveLength(3);
});

test("a paged reply is read to its end", async () => {
  const matches = [
    listedMatch(2, "Greens", "Whites", kickOff),
    listedMatch(1, "Reds", "Blues", kickOff, finishedAt(1, 0)),
  ];
  provider.respond = (response, { url }) =>
    response.end(
      JSON.stringify({
        resultSet: { count: 2 },
        matches: [matches[url.includes("offset=1") ? 1 : 0]],
      }),
    );
  await poll();
  expect(await score()).toBe(10);
});

test("a moved kick-off moves the lock, but never reopens a question", async () => {
  serve({ utcDate: studio.in(2 * HOUR) });
  await poll(1000);
  studio.now += HOUR;
  expect(await codeOf(pick("draw"))).toBe("ok");
  serve({ utcDate: studio.in(48 * HOUR) });
  await poll(2 * HOUR);
  expect(await codeOf(pick("away"))).toBe("illegal-move");
});

test.each([
  [{ status: "POSTPONED" }, "postponed"],
  [{ ...finishedAt(3, 0), status: "AWARDED" }, "awarded"],
  [
    { status: "FINISHED", score: { duration: "EXTRA_TIME", fullTime: { home: 2, away: 1 } } },
    undefined,
  ],
  [{ ...finishedAt(1, 0), homeTeam: { name: "Blues" }, awayTeam: { name: "Reds" } }, undefined],
])("%j waits for staff", async (match, flag) => {
  serve(match);
  await poll();
  const [question] = (await sheet()).questions;
  expect([question.flag, question.setBy]).toEqual([flag, undefined]);
});

test("a feed is queued once when it is due, and not between its matches", async () => {
  const queuedAfter = async (ms) => {
    await Promise.all([queueDueFeeds(studio.now + ms), queueDueFeeds(studio.now + ms)]);
    return (await runtime().queue.fetch("poll-feed", { batchSize: 100 })).filter(
      ({ data }) => data.workspaceId === studio.staff.workspaceId,
    ).length;
  };
  expect([
    await queuedAfter(120_000),
    await queuedAfter(HOUR),
    await queuedAfter(1000 * HOUR),
  ]).toEqual([0, 1, 0]);
});
