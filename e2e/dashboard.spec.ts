import { setTimeout as sleep } from "node:timers/promises";
import { prize, quiz } from "@/lib/testing/documents";
import { unique } from "@/lib/testing/server";
import { field, openTab } from "./dashboard";
import { button, DESKTOP, expect, expectAccessible, PHONE, test } from "./fixtures";

test("every page is accessible and fits a desktop and a phone", async ({
  staff,
  server,
  play,
  phone,
}) => {
  const hat = unique("hat");
  await server.put(`/promotions/${hat}`, { name: "Hat", type: "item" });
  const slug = await play(phone, quiz(2), {
    prizes: [prize("hat", hat, { minCorrect: 1 })],
    details: { email: "required" },
    timeSlots: [
      { days: ["mon", "tue", "wed", "thu", "fri", "sat", "sun"], from: "00:00", to: "24:00" },
    ],
  });
  const tabs = [
    "settings",
    "rounds",
    "game",
    "content",
    "prizes",
    "time-slots",
    "design",
    "texts",
    "share",
    "results",
    "activity",
    "insights",
  ].map((tab) => `campaigns/${slug}/${tab}`);
  for (const path of [
    "",
    "new",
    "promotions",
    "segments",
    "players",
    "booth",
    "feeds",
    "lobbies",
    "webhooks",
    "api-keys",
    "members",
    "audit-log",
    "workspace-settings",
    "account",
    ...tabs,
  ]) {
    await test.step(path || "campaigns", async () => {
      await staff.goto(`${server.url}/dashboard/${path}`, { waitUntil: "networkidle" });
      await expectAccessible(staff);
      await staff.setViewportSize(PHONE.viewport);
      expect(await staff.evaluate(() => document.documentElement.scrollWidth)).toBe(
        PHONE.viewport.width,
      );
      await staff.setViewportSize(DESKTOP.viewport);
    });
  }
});

test("a bad value is named and kept, and two editors never overwrite each other unseen", async ({
  staff,
  device,
  session,
  server,
}) => {
  const settings = `${server.url}/dashboard/campaigns/${await server.publish({ rounds: [{ id: "r1", game: quiz(1) }] })}/settings`;
  const colleague = await device({ ...DESKTOP, storageState: session });
  for (const page of [staff, colleague]) await page.goto(settings, { waitUntil: "networkidle" });

  await field(staff, "Link on Thank You").fill("example");
  await expect(staff.getByRole("link", { name: "Thank you link" })).toBeVisible();
  await staff.getByRole("link", { name: "Promotions" }).click();
  await expect(button(staff, "New promotion")).toBeVisible();
  await staff.goBack();
  await expect(field(staff, "Link on Thank You")).toHaveValue("example");

  await field(colleague, "Subtitle").fill("Theirs");
  await expect(colleague.frameLocator("iframe").getByText("Theirs")).toBeVisible();
  await field(staff, "Link on Thank You").fill("https://example.com");
  await expect(staff.getByText("has changed this draft since you opened it")).toBeVisible();
  await button(staff, "Use their version").click();
  await expect(field(staff, "Subtitle")).toHaveValue("Theirs");

  await field(staff, "Starts").fill("2031-12-01");
  await field(staff, "Time: Starts").fill("09:30");
  await field(staff, "Starts").fill("");
  await field(staff, "Starts").fill("2031-01-01");
  await expect(field(staff, "Time: Starts")).toHaveValue("09:30");
  await openTab(staff, "Share");
  await expect(
    staff.getByText("The draft has changes that players do not have yet."),
  ).toBeVisible();
});

test("a new prize suits the game, however slowly the server answers", async ({ staff, server }) => {
  const slug = await server.publish({ rounds: [{ id: "r1", game: quiz(3) }] });
  await staff.route("**/prizes", async (route) => {
    if (route.request().method() === "POST") await sleep(400);
    await route.continue();
  });
  await staff.goto(`${server.url}/dashboard/campaigns/${slug}/prizes`);
  await button(staff, "Add prize").click();
  await expect(staff.getByText("Players with 3 or more right win")).toBeVisible();
  await staff.unrouteAll({ behavior: "ignoreErrors" });
});

test("a stranger is sent to sign in, and nothing of the dashboard can be framed or uploaded to", async ({
  page,
  server,
}) => {
  const reply = await page.goto(`${server.url}/dashboard/campaigns/demo/content`);
  expect([page.url(), reply.headers()["content-security-policy"]]).toEqual([
    `${server.url}/sign-in`,
    expect.stringContaining("frame-ancestors 'none'"),
  ]);
  expect((await page.request.post(`${server.url}/dashboard/assets`, { data: "x" })).status()).toBe(
    401,
  );
  await field(page, "Email").fill("owner@example.com");
  await field(page, "Password").fill("not the password");
  await button(page, "Sign in").click();
  await expect(page.getByText("The email address or the password is wrong.")).toBeVisible();
});
