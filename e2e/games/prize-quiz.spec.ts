import { yesNoQuestions } from "@/lib/games/testing/questions";
import { button, expect, expectAccessible, PHONE, test } from "../fixtures";
import { expectShown, record } from "./fleeting";

const quiz = (count, settings) => ({
  kind: "prize-quiz",
  questions: yesNoQuestions(count, { order: 1, seconds: 600, ...settings }),
});

async function answer(page, ...options) {
  for (const [index, option] of options.entries()) {
    await page.getByRole("heading", { name: `Question ${index + 1}?` }).waitFor();
    await button(page, option).press("Enter");
  }
}

test("a failed try tells nothing of its answers, and a retry asks everything again", async ({
  phone,
  play,
}) => {
  await play(phone, quiz(2));
  await expect(phone.getByText("Question 1 of 2")).toBeVisible();
  await expectAccessible(phone);
  const replies = [];
  phone.on("response", (reply) => reply.url().endsWith("/moves") && replies.push(reply.text()));
  await answer(phone, "Yes", "No");
  await expect(phone.getByText("Not this time")).toBeVisible();
  expect(replies).toHaveLength(2);
  expect((await Promise.all(replies)).join()).not.toMatch(/"correct"|"score"/);

  await button(phone, "Try again").click();
  await answer(phone, "Yes", "Yes");
  await expect(phone.getByText("Well done!")).toBeVisible();
});

test("a question that times out gives way to the next, with its own full time", async ({
  phone,
  play,
}) => {
  const game = quiz(3);
  game.questions[1].seconds = 3;
  await play(phone, game);
  const texts = await record(phone);
  await button(phone, "Yes").click();
  await expectShown(texts, "Time's up");
  await expect(phone.getByText("Question 3 of 3")).toBeVisible();
  await expect(phone.getByRole("timer")).toHaveText(/^9:/);
  await button(phone, "Yes").click();
  await expect(phone.getByText("Not this time")).toBeVisible();
});

test("a double tap answers one question", async ({ phone, play }) => {
  await play(phone, quiz(3));
  const sent = [];
  phone.on(
    "request",
    (request) => request.url().endsWith("/moves") && sent.push(request.postDataJSON().move),
  );
  // Timed in the page, where a busy machine cannot stretch the gap between the taps past the hold.
  await phone.evaluate(async () => {
    const tap = () => document.querySelector(".pb-option").click();
    const second = new Promise((resolve) => setTimeout(() => resolve(tap()), 150));
    tap();
    await second;
  });
  await expect(phone.getByText("Question 2 of 3")).toBeVisible();
  expect(sent).toEqual([{ type: "answer", question: 0, option: 0 }]);
});

test("it plays without scripts", async ({ device, play }) => {
  const phone = await device({ ...PHONE, javaScriptEnabled: false });
  await play(phone, quiz(2));
  await answer(phone, "Yes", "Yes");
  await expect(phone.getByText("Well done!")).toBeVisible();
});
