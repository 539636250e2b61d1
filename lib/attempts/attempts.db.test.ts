import { setTimeout as sleep } from "node:timers/promises";
import { beforeEach, expect, test } from "vitest";
import { activityQuery, listActivity } from "@/lib/activity/list";
import { setPause } from "@/lib/campaigns/manage";
import { addPoints } from "@/lib/players/points";
import { getCustomer } from "@/lib/players/records";
import { grantTurns } from "@/lib/players/turns";
import { runtime } from "@/lib/runtime/runtime";
import { prize, prizeQuiz, quiz } from "@/lib/testing/documents";
import { codeOf, HOUR, Studio, times } from "@/lib/testing/studio";
import { sweepAttempts } from "./sweep";

let studio;
beforeEach(async () => void (studio = await Studio.open()));

const oneRound = (game, round, campaign) =>
  studio.publish({ rounds: [{ id: "r1", game, ...round }], ...campaign });
const activity = async (slug) =>
  (await listActivity(studio.staff, slug, activityQuery.parse({}))).rows;
const answer = (option) => ({ type: "answer", question: 0, option });

test("one answer sent five times at once is stored once, and a different one after it is stale", async () => {
  const player = await studio.playing(await oneRound(quiz(3)));
  expect(await Promise.all(times(5, () => codeOf(player.move(answer(0), 0))))).toEqual(
    times(5, () => "ok"),
  );
  expect(await codeOf(player.move(answer(1), 0))).toBe("stale");
  expect(await player.reload()).toMatchObject({ seq: 1, view: { score: 100 } });
});

test("a server whose cached attempt is behind another server's neither refuses nor overwrites", async () => {
  const player = await studio.playing(await oneRound(prizeQuiz(3)));
  const cache = runtime().singletons.get("open attempts");
  const behind = cache.get(player.attempt.id);
  await player.answer("Y");
  cache.set(behind.id, behind);
  expect(
    await codeOf(
      player
        .move({ type: "answer", question: 0, option: 0 }, 0)
        .then(() => player.move({ type: "answer", question: 0, option: 1 }, 0)),
    ),
  ).toBe("stale");
  cache.set(behind.id, behind);
  expect((await player.answer("YY")).result.passed).toBe(true);
});

test("starts at once share one attempt and one charge", async () => {
  const player = await studio.join(await oneRound(quiz(1), { cost: 30 }));
  await addPoints(studio.staff, player.account, 50);
  const started = await Promise.all(times(8, () => player.start()));
  expect(new Set(started.map(({ id }) => id)).size).toBe(1);
  expect((await getCustomer(studio.staff, player.account)).points).toBe(20);
});

test("points that pay for one round cannot be spent in several campaigns at once", async () => {
  const slugs = await Promise.all(times(6, () => oneRound(quiz(1), { cost: 30 })));
  const players = await Promise.all(slugs.map((slug) => studio.join(slug, "spender")));
  await addPoints(studio.staff, "spender", 50);
  expect((await Promise.all(players.map((player) => codeOf(player.start())))).sort()).toEqual([
    ...times(5, () => "not-enough-points"),
    "ok",
  ]);
});

test("one turn opens one of several rounds that are started at once", async () => {
  const slug = await studio.publish({
    externalLimits: true,
    rounds: times(6, (index) => ({ id: `r${index}`, game: quiz(1) })),
  });
  const player = await studio.join(slug);
  for (let again = 0; again < 2; again++)
    await grantTurns(studio.staff, slug, { player: player.account, count: 1 }, "same request");
  expect(
    (await Promise.all(times(6, (index) => codeOf(player.start(`r${index}`))))).sort(),
  ).toEqual([...times(5, () => "no-turns"), "ok"]);
});

test("an attempt is played on the revision that it started with", async () => {
  const slug = await oneRound(quiz(1));
  const player = await studio.playing(slug);
  await studio.publish({ rounds: [{ id: "r1", game: quiz(5, { pointsPerCorrect: 10 }) }] }, slug);
  expect((await player.answer("Y")).result.score).toBe(100);
});

test("the server finishes an abandoned attempt, and a move that was on its way gets the result", async () => {
  const slug = await oneRound(quiz(3, { totalSeconds: 15 }));
  const player = await studio.playing(slug);
  await player.answer("Y");
  await sweepAttempts((studio.now += 16_500));
  expect(await activity(slug)).toMatchObject([{ status: "playing" }]);
  await sweepAttempts((studio.now += 1000));
  expect(await activity(slug)).toMatchObject([{ status: "finished", score: 100 }]);
  expect((await player.answer("Y")).result.score).toBe(100);
});

test("a start after the server has finished an attempt shows it once, and the next start is a new one", async () => {
  const player = await studio.playing(
    await oneRound(quiz(3, { totalSeconds: 15 }), { attempts: 2 }),
  );
  const { id } = player.attempt;
  await sweepAttempts((studio.now += 60_000));
  expect(await player.start()).toMatchObject({ id, status: "finished" });
  expect(await player.start()).toMatchObject({ status: "playing", seq: 0 });
});

test("when a round ends between a move's arrival and its write, the reply and the database agree", async () => {
  const slug = await oneRound(prizeQuiz(1), { endsAt: studio.in(1000) });
  const players = await Promise.all(times(20, () => studio.playing(slug)));
  const [outcomes] = await Promise.all([
    Promise.all(
      players.map((player, index) => sleep(index * 2).then(() => codeOf(player.answer("Y")))),
    ),
    sweepAttempts(studio.now + 1000),
  ]);
  const listed = (await activity(slug)).map(({ attempt }) => attempt);
  expect(outcomes).toEqual(
    players.map(({ attempt }) => (listed.includes(attempt.id) ? "ok" : "round-expired")),
  );
});

test("a prize quiz cut short by its round is void, and its cost and turn are given back", async () => {
  const slug = await oneRound(prizeQuiz(2), { cost: 5 }, { externalLimits: true });
  await addPoints(studio.staff, "late", 5);
  await grantTurns(studio.staff, slug, { player: "late", count: 1 });
  const player = await studio.playing(slug, "late");
  await studio.publish(
    {
      externalLimits: true,
      rounds: [
        { id: "r1", game: prizeQuiz(2), endsAt: studio.in(1000) },
        { id: "r2", game: quiz(1), cost: 5 },
      ],
    },
    slug,
  );
  await sweepAttempts((studio.now += 1000));
  expect(await activity(slug)).toEqual([]);
  expect(await codeOf(player.answer("Y"))).toBe("round-expired");
  expect(await codeOf(player.start("r2"))).toBe("ok");
});

test("another game is submitted by its round's end, in time for a prize that ends with it", async () => {
  const endsAt = studio.in(10_000);
  const player = await studio.playing(
    await oneRound(
      quiz(2),
      { endsAt },
      {
        prizes: [
          prize("one", await studio.promotion({ type: "item" }), { minCorrect: 1 }, { endsAt }),
        ],
      },
    ),
  );
  await player.answer("Y");
  await sweepAttempts((studio.now += 10_000));
  await player.reload();
  expect(player.won()).toEqual(["one"]);
});

test("a pause stops the attempts under way, and they go on after it", async () => {
  const slug = await oneRound(prizeQuiz(1));
  const player = await studio.playing(slug);
  await setPause(studio.staff, slug, "Back soon");
  await expect(player.answer("Y")).rejects.toMatchObject({ code: "paused", message: "Back soon" });
  await setPause(studio.staff, slug, null);
  expect((await player.answer("Y")).status).toBe("finished");
});

test("a contest keeps its score, board and award back until the round ends", async () => {
  const game = {
    kind: "self-paced-quiz",
    contest: true,
    targetMinutes: 0,
    questions: quiz(1).questions,
  };
  const player = await studio.playing(
    await oneRound(
      game,
      { endsAt: studio.in(HOUR) },
      { prizes: [prize("one", await studio.promotion({ type: "item" }), { minCorrect: 1 })] },
    ),
  );
  await player.move(answer(0));
  expect(await player.move({ type: "submit" })).toMatchObject({
    result: { withheld: true },
    awards: [],
  });
  expect((await player.board()).entries).toEqual([]);
  await sweepAttempts((studio.now += HOUR));
  expect(await player.reload()).toMatchObject({
    result: { score: 10 },
    awards: [{ prize: "one" }],
  });
  expect((await player.board()).me.rank).toBe(1);
});

test("boards add up each round's best, break ties by time and then by first start, and leave no gap", async () => {
  const slug = await studio.publish({
    rounds: ["r1", "r2"].map((id) => ({ id, game: quiz(1), attempts: 0 })),
  });
  const players = [];
  for (const [waitMs, plays] of [
    [5, "Y"],
    [5, "Y"],
    [1, "Y"],
    [9, "NYN"],
  ]) {
    const player = await studio.join(slug);
    for (const letter of plays) {
      await player.start();
      studio.now += waitMs;
      await player.answer(letter);
    }
    players.push(player);
  }
  await players[3].start("r2");
  expect((await players[3].answer("Y")).result.rank).toBe(1);
  expect(await Promise.all(players.map(async (player) => (await player.board(1)).me.rank))).toEqual(
    [3, 4, 2, 1],
  );
  expect(
    (await players[0].board(10, "r1")).entries.map(({ rank, timeMs }) => [rank, timeMs]),
  ).toEqual([
    [1, 1],
    [2, 5],
    [3, 5],
    [4, 9],
  ]);
});

test("past its burst an attempt's moves are slowed", async () => {
  const player = await studio.playing(await oneRound(quiz(1)));
  const codes = await Promise.all(
    times(205, () => codeOf(player.move({ type: "skip", question: 0 }))),
  );
  expect(codes.filter((code) => code === "rate-limited")).toHaveLength(5);
});
