import { OWNER, Server } from "@/lib/testing/server";
import { field, newCampaign, openTab, publish } from "./dashboard";
import { button, expect, expectAccessible, test } from "./fixtures";

const QUESTIONS = [
  ["Which planet is the largest?", "Mars", "Jupiter", "Venus"],
  ["How many legs has a spider?", "Six", "Eight", "Ten"],
  ["Which is a prime?", "Nine", "Seven", "Four"],
];

test("a new user sets up and publishes a quiz, a player plays it through a reload, and it is in Activity", async ({
  page,
  phone,
}) => {
  const server = await Server.start({
    PLAYBOOTH_OWNER_EMAIL: "",
    PLAYBOOTH_OWNER_PASSWORD: "",
    PLAYBOOTH_API_KEY: "",
  });
  const printed = (label) => new RegExp(`${label}: +(\\S+)`).exec(server.output)[1];
  try {
    await test.step("the demo is ready before anyone has signed in", async () => {
      await phone.goto(printed("Demo quiz"));
      await expect(button(phone, "Start")).toBeVisible();
      await expectAccessible(phone);
    });

    await test.step("set up", async () => {
      await page.goto(printed("Set up"), { waitUntil: "networkidle" });
      await field(page, "Workspace name").fill("Test shop");
      await field(page, "Email").fill(OWNER.email);
      await field(page, "Password").fill("short");
      await button(page, "Create workspace").click();
      await expect(page.getByText("Use at least 10 characters.", { exact: true })).toBeVisible();
      await expect(field(page, "Email")).toHaveValue(OWNER.email);
      await field(page, "Password").fill(OWNER.password);
      await button(page, "Create workspace").click();
      await expect(page.getByRole("link", { name: "Around the world" })).toBeVisible();
    });

    await test.step("write three questions and publish", async () => {
      await newCampaign(page, server, "Blank campaign");
      await button(page, "Publish").click();
      await expect(page.getByText("There is nothing to play.")).toBeVisible();
      await page.getByRole("link", { name: "Round 1, questions" }).click();
      for (const [index, [text, ...options]] of QUESTIONS.entries()) {
        await button(page, "Add question").click();
        const question = page.getByRole("group", { name: `Question ${index + 1}` });
        await field(question, "Question").fill(text);
        for (const [position, option] of options.entries())
          await field(question, `Option ${position + 1}`).fill(option);
        await field(question, "Option 2 is right").check();
      }
      await expect(page.getByText("3 questions in 90 s, 30 s each.")).toBeVisible();
      await openTab(page, "Game");
      await field(page, "Order").selectOption("fixed");
      await field(page, "Bonus per second left").fill("0");
      await openTab(page, "Settings");
      await field(page, "Name").fill("Science sprint");
      await expect(
        page.frameLocator("iframe").getByRole("heading", { name: "Science sprint" }),
      ).toBeVisible();
      await publish(page);
    });

    const link = await field(page, "Link to the game").inputValue();
    await openTab(page, "Activity");
    await expect(page.getByText("Nobody has played yet")).toBeVisible();

    await test.step("play, with a reload in the middle", async () => {
      await phone.goto(link, { waitUntil: "networkidle" });
      await field(phone, "Nickname (optional)").fill("Stargazer");
      await button(phone, "Start").tap();
      await button(phone, "Jupiter").tap();
      await expect(phone.getByRole("timer")).toHaveText("1:27");
      await phone.reload({ waitUntil: "networkidle" });
      await expect(phone.getByText("Question 2 of 3")).toBeVisible();
      await expect(phone.getByRole("timer")).toHaveText(/^1:(1\d|2[0-7])$/);
      await button(phone, "Six").tap();
      await button(phone, "Seven").tap();
      await expect(phone.locator(".pb-ticket")).toContainText(/Score200Right answers2 \/ 3/);
      await expect(phone.getByRole("row", { name: /Stargazer/ })).toContainText("200");
    });

    await test.step("the row appears without a reload", async () => {
      await expect(page.getByRole("row", { name: /Stargazer/ })).toContainText(
        /Finished200 points · 2 of 3 right/,
      );
      await expect(page.getByRole("row")).toHaveCount(2);
    });

    await test.step("the set-up link works only once", async () => {
      await phone.goto(printed("Set up"));
      await expect(button(phone, "Sign in")).toBeVisible();
    });
  } finally {
    await server.stop();
  }
});
