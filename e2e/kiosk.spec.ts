import { readFileSync } from "node:fs";
import { prize, quiz } from "@/lib/testing/documents";
import { unique } from "@/lib/testing/server";
import { field, saveDialog } from "./dashboard";
import { button, DESKTOP, expect, expectAccessible, test } from "./fixtures";

test.setTimeout(240_000);

test("twenty guests play on two tablets, with a dropped connection and a guest who walks away", async ({
  staff,
  device,
  server,
}) => {
  const hats = unique("hats");
  await server.put(`/promotions/${hats}`, { name: "A hat", type: "item", stock: 30 });
  const game = quiz(2, { feedbackSeconds: 0.4, sound: false });
  const slug = await server.publish({
    kioskOnly: true,
    kioskIdleSeconds: 8,
    details: { email: "required" },
    rounds: [{ id: "r1", attempts: 1, game }],
    prizes: [prize("hat", hats, { minCorrect: 2 })],
  });
  await staff.goto(`${server.url}/dashboard/campaigns/${slug}/share`);

  async function pair(name, viewport, use) {
    await button(staff, "Pair a device").click();
    await saveDialog(staff, "Get a code", { Device: name });
    const page = await device({ viewport, hasTouch: true });
    await page.goto(`${server.url}/kiosk`, { waitUntil: "networkidle" });
    await page
      .getByLabel("Pairing code")
      .fill(
        (
          await staff.getByRole("listitem").filter({ hasText: name }).locator("code").innerText()
        ).toLowerCase(),
      );
    await button(page, use).click();
    await page.getByRole("heading", { name: "Test" }).waitFor();
    return page;
  }
  const portrait = await pair("Portrait", { width: 768, height: 1024 }, "Use it for playing");
  const landscape = await pair("Landscape", { width: 1024, height: 768 }, "Use it for playing");
  const bigScreen = await pair("Big screen", DESKTOP.viewport, "Use it as the scoreboard");

  async function play(tablet, name, answers, lastTap = (option) => option.tap()) {
    await expect(field(tablet, "Nickname (optional)")).toHaveValue("");
    expect(await tablet.content()).not.toContain("@example.com");
    await field(tablet, "Nickname (optional)").fill(name);
    await button(tablet, "Start").tap();
    await button(tablet, answers[0]).tap();
    await tablet.getByText("Question 2?").waitFor();
    await lastTap(button(tablet, answers[1]));
    await expect(field(tablet, "Email address")).toHaveValue("");
  }
  async function leave(tablet, email) {
    await field(tablet, "Email address").fill(email);
    await button(tablet, "Continue").tap();
  }

  const tickets = [];
  await Promise.all(
    [portrait, landscape].map(async (tablet, side) => {
      for (let number = side * 9; number < side * 9 + 9; number++) {
        await play(tablet, `Guest ${number}`, ["Yes", number % 6 ? "No" : "Yes"]);
        await leave(tablet, `guest${number}@example.com`);
        await button(tablet, "Next player").waitFor();
        tickets.push(...(await tablet.locator(".pb-award code").allInnerTexts()));
        if (number === 0) await expectAccessible(tablet);
        await button(tablet, "Next player").tap();
      }
    }),
  );
  expect(tickets).toHaveLength(3);

  await test.step("an address that has played does not count again", async () => {
    await play(portrait, "Again", ["Yes", "Yes"]);
    await leave(portrait, "Guest1+again@example.com");
    await expect(portrait.getByText("You have already played this round.")).toBeVisible();
    await button(portrait, "Back").tap();
  });

  await test.step("one guest walks away from the form, and another loses the connection and gets a replay", async () => {
    await play(portrait, "Walker", ["Yes", "Yes"]);
    await play(landscape, "Unlucky", ["No", "No"], async (option) => {
      await landscape.context().setOffline(true);
      await option.tap();
      await expect(landscape.getByText("Reconnecting…")).toBeVisible();
      await landscape.context().setOffline(false);
    });
    await leave(landscape, "unlucky@example.com");
    await expect(landscape.getByText("Ask our staff for a replay.")).toBeVisible();
    await button(landscape, "Next player").tap();
    await staff.goto(`${server.url}/dashboard/booth`);
    await button(staff.getByRole("row", { name: /Unlucky/ }), "Grant a replay").click();
    await expect(staff.getByRole("row", { name: /Unlucky/ })).toBeHidden();
    await play(landscape, "Unlucky", ["Yes", "Yes"]);
    await leave(landscape, "unlucky@example.com");
    await expect(landscape.getByRole("heading", { name: "You won!" })).toBeVisible();
    await expect(button(portrait, "Start")).toBeVisible({ timeout: 15_000 });
  });

  await test.step("the board is right, today and for the event", async () => {
    const { rows } = await server.get(`/campaigns/${slug}/activity?sort=oldest`);
    const expected = rows
      .toSorted((a, b) => b.score - a.score || a.timeMs - b.timeMs)
      .slice(0, 10)
      .map(({ name }) => name);
    expect([rows.length, (await server.get(`/promotions/${hats}`)).awarded]).toEqual([20, 4]);
    await expect(bigScreen.locator("tbody bdi")).toHaveText(expected);
    await bigScreen.getByRole("link", { name: "Today" }).click();
    await expect(bigScreen.locator("tbody bdi")).toHaveText(expected);
    await expectAccessible(bigScreen);
  });

  await test.step("the day's leads are exported", async () => {
    await staff.goto(`${server.url}/dashboard/campaigns/${slug}/insights`);
    const { days } = await server.get(`/campaigns/${slug}/insights`);
    await field(staff, "From").fill(days[0].day);
    await button(staff, "Export").click();
    const [download] = await Promise.all([
      staff.waitForEvent("download"),
      saveDialog(staff, "Download", {}),
    ]);
    const leads = readFileSync(await download.path(), "utf8").match(/[\w+]+@example\.com/g);
    expect(leads.sort()).toEqual(
      [
        ...Array.from({ length: 18 }, (_, number) => `guest${number}@example.com`),
        "unlucky@example.com",
      ].sort(),
    );
  });

  await test.step("a ticket is handed over once, and a revoked tablet stops", async () => {
    await staff.goto(`${server.url}/dashboard/booth?ticket=${tickets[0]}`);
    await button(staff, "Hand it over").click();
    await expect(staff.getByText("Give them the prize now.")).toBeVisible();
    await staff.reload();
    await expect(staff.getByText("Already handed over")).toBeVisible();
    await button(staff.getByRole("listitem").filter({ hasText: "Portrait" }), "Revoke").click();
    await expect(portrait.getByRole("heading", { name: "Pair this device" })).toBeVisible({
      timeout: 15_000,
    });
  });
});
