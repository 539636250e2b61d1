import { readXlsx } from "hucre/xlsx";
import Papa from "papaparse";
import { beforeEach, expect, test } from "vitest";
import { activityFilter } from "@/lib/activity/filter";
import { giveDetails } from "@/lib/attempts/give-details";
import { exportSheet } from "@/lib/exports/export";
import { correctAnswer } from "@/lib/results/correct";
import { prize, prizeQuiz, quiz } from "@/lib/testing/documents";
import { HOUR, Studio, times } from "@/lib/testing/studio";
import { getInsights } from "./read";
import { catchUp } from "./recount";

let studio;
beforeEach(async () => void (studio = await Studio.open()));

const insightsOf = (slug, scope = {}, role = "owner") =>
  getInsights({ ...studio.staff, role }, slug, scope, studio.now);

async function play(slug, pattern, account?) {
  const player = await studio.playing(slug, account);
  await player.answer(pattern);
  return player;
}

test("days are the campaign's, and follow a change of its time zone", async () => {
  const document = { timezone: "Asia/Kathmandu", rounds: [{ id: "r1", game: quiz(1) }] };
  const slug = await studio.publish(document);
  for (const time of ["18:14", "18:15"]) {
    studio.now = Date.parse(`2031-03-01T${time}Z`);
    await play(slug, "Y");
  }
  const { days, hours } = await insightsOf(slug);
  expect([days, hours[23], hours[0]]).toEqual([
    [
      { day: "2031-03-01", plays: 1 },
      { day: "2031-03-02", plays: 1 },
    ],
    1,
    1,
  ]);
  expect((await insightsOf(slug, { from: "2031-03-02" })).plays).toBe(1);

  await studio.publish({ ...document, timezone: "UTC" }, slug);
  expect((await insightsOf(slug)).days).toEqual([{ day: "2031-03-01", plays: 2 }]);
});

test("a key that strong players get wrong is flagged until it is mended, and an analyst sees no key", async () => {
  const slug = await studio.publish({ rounds: [{ id: "r1", game: quiz(4) }] });
  for (const pattern of [...times(5, () => "YNYY"), "NYNN"]) await play(slug, pattern);
  const suspects = async () =>
    (await insightsOf(slug)).questions.filter(({ suspect }) => suspect).map(({ id }) => id);
  expect(await suspects()).toEqual(["q2"]);
  expect(JSON.stringify(await insightsOf(slug, {}, "analyst"))).not.toContain("correct");

  await correctAnswer(
    studio.staff,
    { slug, round: "r1", question: "q2" },
    { correct: ["n"] },
    studio.now,
  );
  expect(await suspects()).toEqual([]);
  expect((await insightsOf(slug)).scores.at(-1).plays).toBe(5);
});

test("servers that count while people play count everyone once", async () => {
  const hat = await studio.promotion({ type: "item", stock: 7 });
  const slug = await studio.publish({
    rounds: [{ id: "r1", game: prizeQuiz(1) }],
    prizes: [prize("hat", hat, { minCorrect: 1 })],
  });
  let playing = true;
  const counting = times(3, async () => {
    while (playing) await catchUp({ dueBy: studio.now, budgetMs: 1000 }, studio.now);
  });
  for (let wave = 0; wave < 6; wave++) await Promise.all(times(10, () => play(slug, "Y")));
  playing = false;
  await Promise.all(counting);
  expect(await insightsOf(slug)).toMatchObject({
    plays: 60,
    funnel: { started: 60, finished: 60, won: 7, accepted: 0 },
    stock: [{ days: [{ given: 7, left: 0 }] }],
  });
});

test("each list is the same in CSV and in Excel, keeps text as text, and follows the filters", async () => {
  const hat = await studio.promotion({ type: "item" });
  const slug = await studio.publish({
    details: { name: "optional", consents: [{ id: "news", text: "Send news" }] },
    rounds: [{ id: "r1", game: quiz(2) }],
    prizes: [prize("hat", hat, { minCorrect: 2 })],
  });
  studio.now = Date.parse("2031-03-01T12:00Z");
  const winner = await play(slug, "YY", "007");
  await giveDetails(await winner.visitor(), winner.attempt.id, {
    name: "=東京",
    consents: ["news"],
  });
  studio.now += 24 * HOUR;
  await play(slug, "YN", "008");

  async function exported(list, filter = {}, role = "owner") {
    const reply = (as) =>
      exportSheet({ ...studio.staff, role }, slug, list, as, activityFilter.parse(filter));
    const csv = Papa.parse(await (await reply("csv")).text(), { skipEmptyLines: true }).data;
    const [{ rows }] = (await readXlsx(await (await reply("xlsx")).arrayBuffer())).sheets;
    expect(rows.map((row) => row.map((cell) => String(cell ?? "").replace(/^=/, "'=")))).toEqual(
      csv,
    );
    return rows
      .slice(1)
      .map((row) => Object.fromEntries(row.map((cell, index) => [rows[0][index], cell])));
  }
  expect(await exported("participants")).toMatchObject([
    {
      "Customer ID": "007",
      Name: "=東京",
      Plays: 1,
      "Agreed: Send news": "2031-03-01T12:00:01.200Z",
    },
    { "Customer ID": "008", "Agreed: Send news": null },
  ]);
  expect(await exported("winners")).toMatchObject([{ "Customer ID": "007", Prize: "hat" }]);
  expect(await exported("activity", { to: "2031-03-01" })).toMatchObject([
    { "Customer ID": "007" },
  ]);
  expect(await exported("answers", { from: "2031-03-02" })).toMatchObject([
    { Question: "Question 1?", Answer: "Yes", Right: true },
    { Question: "Question 2?", Answer: "No", Right: false },
  ]);
  expect((await exported("answers", {}, "analyst"))[0]).not.toHaveProperty("Right");
});
