import { yesNoQuestions } from "@/lib/games/testing/questions";
import { button, expect, expectAccessible, PHONE, test } from "../fixtures";
import { holdEnding } from "./fleeting";

const quiz = (count, settings) => ({
  kind: "self-paced-quiz",
  targetMinutes: 0,
  questions: yesNoQuestions(count, { explanation: "Just so." }),
  ...settings,
});

test("answers are marked at once, in any order, and can be read again at the end", async ({
  phone,
  play,
}) => {
  await play(phone, quiz(3));
  await button(phone, "Question 3 of 3").click();
  await button(phone, "No").click();
  await expect(phone.getByText("Just so.")).toBeVisible();
  await expect(button(phone, "Yes")).toHaveAttribute("data-mark", "right");
  await expect(button(phone, "Question 3 of 3: Wrong")).toBeVisible();
  await expectAccessible(phone);

  await button(phone, "Pause").click();
  await expect(phone.getByText("Question 3?")).toBeHidden();
  await button(phone, "Resume").click();
  const leave = await holdEnding(phone);
  for (const number of [1, 2]) {
    await button(phone, "Next").press("Enter");
    await expect(phone.getByRole("heading", { name: `Question ${number}?` })).toBeFocused();
    await phone.keyboard.press("Tab");
    await phone.keyboard.press("Enter");
    await phone.getByText("Correct!").waitFor();
  }
  leave();
  await expect(phone.locator(".pb-ticket")).toContainText(/Score20Right answers2 \/ 3/);
  await phone.getByText("Look back at the answers").click();
  await expect(phone.getByText("Just so.")).toHaveCount(3);
  await expectAccessible(phone);
});

test("a contest marks nothing, and lets answers change until Submit", async ({ phone, play }) => {
  await play(phone, quiz(2, { contest: true }), { endsAt: "2099-01-01" });
  await button(phone, "No").click();
  await button(phone, "Yes").click();
  await expect(phone.getByText("1 of 2 answered")).toBeVisible();
  await expect(phone.getByRole("button", { pressed: true })).toHaveAccessibleName("Yes");
  await expect(phone.getByText(/Correct!|Wrong|Just so/)).toHaveCount(0);
  await expectAccessible(phone);
  await button(phone, "Submit").click();
  await button(phone.getByRole("dialog"), "Submit").click();
  await expect(phone.getByText("Your entry is in.")).toBeVisible();
});

test("a long quiz turns its pages, also without scripts", async ({ phone, device, play }) => {
  const heading = (page, number) => page.getByRole("heading", { name: `Question ${number}?` });
  await play(phone, quiz(101));
  for (const last of [18, 36, 54, 72, 90]) {
    await button(phone, `Question ${last} of 101`).click();
    await button(phone, "Next").click();
    await expect(heading(phone, last + 1)).toBeVisible();
  }
  await button(phone, "Question 101 of 101").click();
  await button(phone, "Yes").click();
  await expect(phone.getByText("Correct!")).toBeVisible();
  await button(phone, "Next").click();
  await expect(heading(phone, 1)).toBeVisible();

  const plain = await device({ ...PHONE, javaScriptEnabled: false, reducedMotion: "reduce" });
  await play(plain, quiz(101));
  for (let number = 1; number <= 18; number++) {
    await heading(plain, number).waitFor();
    await button(plain, "Yes").press("Enter");
  }
  await button(plain, "Next").press("Enter");
  await expect(heading(plain, 19)).toBeVisible();
});
