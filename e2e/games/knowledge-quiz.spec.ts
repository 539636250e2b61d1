import { yesNoQuestions } from "@/lib/games/testing/questions";
import { button, expect, expectAccessible, PHONE, test } from "../fixtures";
import { expectShown, hold, record } from "./fleeting";

const quiz = (count, settings) => ({
  kind: "knowledge-quiz",
  order: "fixed",
  bonusPerSecond: 0,
  questions: yesNoQuestions(count),
  ...settings,
});
const screen = () => ({
  strip: document.querySelector(".pb-strip")?.textContent,
  marks: Array.from(document.querySelectorAll(".pb-option"), ({ dataset }) => dataset.mark).join(),
  time: document.querySelector("[role=timer]")?.textContent,
  warning: document.querySelector(".pb-countdown")?.dataset.warning,
});

test("a wrong answer lights the right one while the clock rests, and the ticket counts the questions drawn", async ({
  phone,
  play,
}) => {
  await play(phone, quiz(3, { feedbackSeconds: 3, wrongPenalty: 50 }));
  await expectAccessible(phone);
  const screens = await record(phone, screen);
  const release = await hold(phone, "**/moves");
  await button(phone, "No").click();
  await button(phone, "Yes").click({ force: true });
  release();
  await expect(phone.getByText("Question 2?")).toBeVisible();
  const verdicts = (await screens()).filter(({ strip }) => strip === "Wrong");
  expect(new Set(verdicts.map(({ marks }) => marks))).toEqual(new Set(["right,wrong"]));
  expect(new Set(verdicts.map(({ time }) => time)).size).toBe(1);

  await button(phone, "Skip").click();
  await expect(phone.getByRole("heading", { name: "Question 3?" })).toBeFocused();
  await phone.keyboard.press("Tab");
  await phone.keyboard.press("Enter");
  await expect(phone.locator(".pb-ticket")).toContainText(/Score50Right answers1 \/ 3/);
  expect((await screens()).map(({ strip }) => strip)).toContain("Correct!");
  await expect(phone.getByRole("row", { name: /You/ })).toContainText("50");
  await expectAccessible(phone);
});

test("the countdown ignores the device's clock, warns, and ends the game by itself", async ({
  phone,
  play,
}) => {
  await phone.addInitScript(() => {
    const real = Date.now;
    Date.now = () => real() + 600_000;
  });
  await play(phone, quiz(2, { totalSeconds: 15 }));
  const screens = await record(phone, screen);
  await expect(phone.locator(".pb-ticket")).toContainText("0 / 2", { timeout: 40_000 });
  const seen = await screens();
  const times = (warning) =>
    seen.filter((note) => note.warning === warning).map(({ time }) => Number(time.slice(2)));
  expect(Math.max(...times("true"))).toBeLessThanOrEqual(5);
  expect(Math.min(...times("false"))).toBeGreaterThanOrEqual(5);
  expect(Math.max(...times("false"))).toBeGreaterThan(5);
  expect(seen).toContainEqual(expect.objectContaining({ strip: "Time's up", warning: "true" }));
});

test("a device that slept through the deadline shows the end as soon as it wakes", async ({
  phone,
  play,
  server,
}) => {
  await phone.clock.install();
  const slug = await play(phone, quiz(2, { totalSeconds: 15 }));
  // A moment that has passed by the time it reaches the page is refused.
  await expect(() => phone.clock.pauseAt(Date.now() + 500)).toPass();
  await expect
    .poll(async () => (await server.get(`/campaigns/${slug}/activity`)).rows[0].status, {
      timeout: 60_000,
    })
    .toBe("finished");
  await phone.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(phone.getByText("Time's up")).toBeVisible();
});

test("a move whose reply is lost is sent again and counts once", async ({ phone, play }) => {
  await play(phone, quiz(2, { feedbackSeconds: 0.4 }));
  const texts = await record(phone);
  let lost = 0;
  await phone.route("**/moves", async (route) =>
    lost++ < 3 ? route.fetch().then(() => route.abort()) : route.continue(),
  );
  await button(phone, "Yes").click();
  await expectShown(texts, "Reconnecting…");
  await expect(phone.getByText("Question 2?")).toBeVisible();
  await expect(phone.locator(".pb-score")).toHaveText(/^Score100$/);
  await expect(phone.getByText("Reconnecting…")).toBeHidden();
});

test("sounds play unless they are switched off", async ({ device, play }) => {
  for (const sound of [true, false]) {
    const phone = await device(PHONE);
    await phone.addInitScript(() => {
      window.tones = 0;
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.tones++;
    });
    await play(phone, quiz(1, { sound }));
    await button(phone, "Yes").click();
    await phone.locator(".pb-ticket").waitFor();
    expect((await phone.evaluate(() => window.tones)) > 0).toBe(sound);
  }
});

test("it plays without scripts, and a new visit resumes it", async ({ device, play, server }) => {
  const phone = await device({ ...PHONE, javaScriptEnabled: false });
  const slug = await play(phone, quiz(3, { feedbackSeconds: 2 }));
  await button(phone, "No").click();
  await expect(phone.getByText("The answer: Yes")).toBeVisible();
  await button(phone, "Yes").click();
  await expect(phone.getByText("Question 3?")).toBeVisible();
  await phone.goto(`${server.url}/play/${slug}`);
  await button(phone, "Yes").click();
  await expect(phone.locator(".pb-ticket")).toContainText("2 / 3");
});

test("no page or reply holds the key, an ID, or a question that is not due", async ({
  phone,
  play,
}) => {
  const bodies = [];
  phone.on(
    "response",
    (response) =>
      response.request().resourceType() !== "script" &&
      bodies.push(response.text().catch(() => "")),
  );
  const questions = yesNoQuestions(3).map((question) => ({
    ...question,
    id: `secret-${question.id}`,
    explanation: "secret",
  }));
  await play(phone, quiz(0, { questions, revealCorrect: false }));
  await button(phone, "No").click();
  await phone.getByText("Question 2?").waitFor();
  await phone.reload();
  await phone.getByText("Question 2?").waitFor();
  const seen = (await Promise.all(bodies)).join();
  expect(seen).toContain("Question 2?");
  expect(seen).not.toMatch(/secret|Question 3\?|correct\\?":true|rightOption\\?":\d|seed/);
});
