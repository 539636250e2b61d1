import { createHash } from "node:crypto";
import { afterEach, beforeEach, expect, test } from "vitest";
import { sqlOf } from "@/db/client";
import { sweepAttempts } from "@/lib/attempts/sweep";
import { getDraft } from "@/lib/campaigns/drafts";
import { freshCampaign } from "@/lib/campaigns/live";
import { setDisqualified } from "@/lib/players/moderate";
import { audit } from "@/lib/prizes/audit";
import { database } from "@/lib/runtime/runtime";
import { prize, prizeQuiz, quiz } from "@/lib/testing/documents";
import { codeOf, HOUR, Studio, times } from "@/lib/testing/studio";
import { finaliseDue } from "./auto-finalise";
import { correctAnswer, previewCorrection } from "./correct";
import { finalAwards, finaliseAsStaff, finishFinalising } from "./finalise";
import { getWinners } from "./overview";
import { drawnEntries, publicDraws } from "./public-draws";
import { finishRegrading } from "./regrade";

let studio, item;
beforeEach(async () => {
  studio = await Studio.open();
  item = await studio.promotion({ type: "item" });
});
afterEach(async () => expect((await audit()).faults).toEqual([]));

const mend = (slug, correction, question = "q1") =>
  correctAnswer(studio.staff, { slug, round: "r1", question }, correction, studio.now);
const finalise = async (slug, scope = "") =>
  (await finaliseAsStaff(studio.staff, slug, scope, studio.now)).map(
    ({ player, prize }) => `${prize}: ${player}`,
  );
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

async function played(slug, account, pattern) {
  const player = await studio.playing(slug, account);
  await player.answer(pattern);
  return player;
}

const league = (extra) => ({
  rounds: [
    {
      id: "r1",
      endsAt: studio.in(HOUR),
      game: {
        kind: "prediction",
        questions: quiz(1).questions.map((question) => ({
          ...question,
          options: question.options.map(({ id, text }) => ({ id, text })),
        })),
      },
    },
  ],
  ...extra,
});

async function picked(slug, account, option) {
  const player = await studio.playing(slug, account);
  await player.move({ type: "predict", question: "q1", option });
  return player;
}

/** Makes every write to a table fail while `work` runs, as a crash at that point would. */
async function interrupted(table, work) {
  await sqlOf(database()).unsafe(
    `alter table ${table} add constraint broken check (false) not valid`,
  );
  await expect(work()).rejects.toThrow();
  await sqlOf(database()).unsafe(`alter table ${table} drop constraint broken`);
}

test("a mended key is previewed, holds on every revision and in the draft, and outlasts a later publish", async () => {
  const document = { rounds: [{ id: "r1", game: quiz(1) }] };
  const slug = await studio.publish(document);
  const early = await played(slug, "early", "N");
  await studio.publish(document, slug);
  await played(slug, "late", "Y");
  const underWay = await studio.playing(slug);

  expect(
    await previewCorrection(
      studio.staff,
      { slug, round: "r1", question: "q1" },
      { correct: ["n"] },
    ),
  ).toMatchObject({
    gains: 1,
    losses: 1,
    examples: [{ player: "early", before: 0, after: 100 }, { player: "late" }],
  });
  expect((await early.board()).me.score).toBe(0);
  expect([
    (await mend(slug, { correct: ["n"] })).changed,
    (await mend(slug, { correct: ["n"] })).changed,
  ]).toEqual([2, 0]);
  expect((await early.board()).me).toMatchObject({ rank: 1, score: 100 });
  expect((await underWay.answer("N")).result.score).toBe(100);
  expect(
    (await getDraft(studio.staff, slug)).document.rounds[0].game.questions[0].options[1].correct,
  ).toBe(true);
  await studio.publish(document, slug);
  expect((await played(slug, "latest", "N")).attempt.result.score).toBe(100);
});

test("a correction gives the prize and lifts the lock, and lists the award that it does not take back", async () => {
  const slug = await studio.publish({
    rounds: [
      { id: "r1", game: prizeQuiz(1), maxIncorrectAttempts: 1, lockUntil: "endOfCampaign" },
      { id: "r2", game: quiz(1) },
    ],
    prizes: [prize("top", item, { minCorrect: 1 })],
  });
  const [wronged, lucky] = [await played(slug, "wronged", "N"), await played(slug, "lucky", "Y")];
  expect(await codeOf(wronged.start("r2"))).toBe("locked-out");
  await mend(slug, { correct: ["n"] });
  await Promise.all([wronged.reload(), lucky.reload()]);
  expect([wronged.won(), lucky.won(), await codeOf(wronged.start("r2"))]).toEqual([
    ["top"],
    ["top"],
    "ok",
  ]);
  expect((await getWinners(studio.staff, slug, "", studio.now)).disputes).toMatchObject([
    { player: "lucky", kind: "unearned" },
  ]);
});

test("no finish that races a correction keeps the old key", async () => {
  const slug = await studio.publish({ rounds: [{ id: "r1", game: quiz(1) }] });
  const players = await Promise.all(times(60, () => studio.playing(slug)));
  await Promise.all([
    mend(slug, { correct: ["n"] }),
    ...players.map((player, index) =>
      new Promise((wake) => setTimeout(wake, index)).then(() => player.answer("N")),
    ),
  ]);
  expect((await players[0].board(100)).entries.map(({ score }) => score)).toEqual(
    times(60, () => 100),
  );
});

test("resolving and finalising can be interrupted and run again, with one outcome", async () => {
  const slug = await studio.publish(
    league({
      prizes: [prize("gold", item, { ranks: [1, 1] }), prize("right", item, { minCorrect: 1 })],
    }),
  );
  const [, second] = [await picked(slug, "first", "n"), await picked(slug, "second", "y")];
  await interrupted("standings", () => mend(slug, { correct: ["y"] }));
  await finishRegrading(slug, studio.now);
  expect((await second.board()).me).toMatchObject({ rank: 1, score: 10 });

  await interrupted("awards", () => finalise(slug));
  expect(await codeOf(studio.playing(slug))).toBe("campaign-ended");
  const [once, twice] = await Promise.all([
    finalise(slug),
    finalise(slug),
    finishFinalising(slug, studio.now),
  ]);
  expect([once, twice]).toEqual(times(2, () => ["gold: second", "right: second"]));

  await mend(slug, { correct: ["n"] });
  expect(await finalise(slug)).toEqual(once);
  const cases = (await getWinners(studio.staff, slug, "", studio.now)).disputes.map(
    ({ player, prize, kind }) => `${player} ${kind} ${prize}`,
  );
  expect(cases.sort()).toEqual([
    "first missed gold",
    "first missed right",
    "second unearned gold",
    "second unearned right",
  ]);
});

test("a prediction finishes once its round has ended and is resolved, and a locked question cannot be removed", async () => {
  const document = league();
  const slug = await studio.publish(document);
  const player = await picked(slug, "fan", "y");
  await expect(
    studio.publish({ rounds: [{ ...document.rounds[0], game: quiz(1) }] }, slug),
  ).rejects.toThrow(/must stay/);
  await sweepAttempts((studio.now += HOUR));
  expect((await player.reload()).status).toBe("playing");
  await mend(slug, { cancelled: true });
  expect(await player.reload()).toMatchObject({ status: "finished", result: { score: 0 } });
});

test("anyone can compute a draw again, and a disqualified winner's prize goes to the next", async () => {
  const slug = await studio.publish({
    rounds: [{ id: "r1", game: quiz(1), endsAt: studio.in(HOUR) }],
    prizes: [prize("lot", item, { draw: 2, minCorrect: 1 }, { perRound: true })],
  });
  await Promise.all(times(12, (index) => played(slug, `player-${index}`, index < 9 ? "Y" : "N")));
  const draw = async () => (await publicDraws(await freshCampaign(slug), studio.now))[0];
  const { commitment, drawn } = await draw();
  expect([drawn, await codeOf(finalise(slug, "r1"))]).toEqual([undefined, "unresolved"]);

  studio.now += HOUR;
  const [winner] = await finaliseAsStaff(studio.staff, slug, "r1", studio.now);
  const { seed, first } = (await draw()).drawn;
  const entries = await drawnEntries(await freshCampaign(slug), "r1", "lot");
  const order = entries.toSorted((a, b) =>
    sha256(`${seed}:${a}`).localeCompare(sha256(`${seed}:${b}`)),
  );
  expect([sha256(seed), entries.length]).toEqual([commitment, 9]);
  expect(first.filter(({ won }) => won).map(({ pseudonym }) => pseudonym)).toEqual(
    order.slice(0, 2),
  );

  await setDisqualified(studio.staff, slug, winner.playerId, true, studio.now);
  const winners = (await draw()).drawn.first.filter(({ won }) => won);
  expect([winners.length, winners[1].pseudonym]).toEqual([2, order[2]]);
});

test("a guest needs an address to win by rank, counts once for it, and is never paid unseen", async () => {
  const slug = await studio.publish({
    players: "guest",
    endsAt: studio.in(HOUR),
    rounds: [{ id: "r1", game: quiz(1) }],
    prizes: [prize("top", item, { ranks: [1, 2] })],
  });
  for (const email of [undefined, "kim@example.com", "Kim+again@example.com", "lee@example.com"]) {
    const guest = await studio.join(slug, "", {});
    await guest.start("r1", { email });
    await guest.answer("Y");
  }
  await finaliseDue((studio.now += 48 * HOUR));
  const { finalised, winners } = await getWinners(studio.staff, slug, "", studio.now);
  expect([finalised, winners.map(({ email, rank }) => [email, rank])]).toEqual([
    false,
    [
      ["kim@example.com", 1],
      ["lee@example.com", 2],
    ],
  ]);
});

test("a campaign finalises itself when it has been ready for a day", async () => {
  const slug = await studio.publish(
    league({ endsAt: studio.in(HOUR), prizes: [prize("gold", item, { ranks: [1, 1] })] }),
  );
  await picked(slug, "fan", "y");
  studio.now += 48 * HOUR;
  await mend(slug, { correct: ["y"] });
  const paidAfter = async (ms) =>
    finaliseDue(studio.now + ms).then(
      async () => (await finalAwards(await freshCampaign(slug), "")).length,
    );
  expect([await paidAfter(23 * HOUR), await paidAfter(24 * HOUR)]).toEqual([0, 1]);
});
