import { readFileSync } from "node:fs";
import { DateTime } from "luxon";
import sharp from "sharp";
import { tokenFor, unique } from "@/lib/testing/server";
import { choose, field, newCampaign, openTab, publish, saveDialog } from "./dashboard";
import { button, expect, expectAccessible, PHONE, test } from "./fixtures";
import { hostPage } from "./host-page";

test.setTimeout(240_000);

test("an advent quiz built in the dashboard alone pays a winner, locks out a loser and refuses an excluded player", async ({
  staff,
  server,
  device,
}) => {
  const [winner, vip, loser, excluded] = ["winner", "vip", "loser", "excluded"].map(unique);
  const wheel = await test.step("a wheel that is played with turns", async () => {
    const slug = await newCampaign(staff, server, "Wheel");
    await openTab(staff, "Settings");
    await field(staff, "Name").fill("Advent wheel");
    await choose(staff, "Players", "Your customers, by a signed token");
    await field(staff, "External limits").check();
    await publish(staff);
    return slug;
  });

  await test.step("segments and promotions", async () => {
    await staff.getByRole("link", { name: "Segments" }).click();
    await button(staff, "New segment").click();
    await saveDialog(staff, "Save segment", { Name: "Self-excluded", "Customer IDs": excluded });
    await button(staff, "New segment").click();
    await button(staff, "Add attribute").click();
    await saveDialog(staff, "Save segment", {
      Name: "VIP",
      Attribute: "tier",
      "Is one of": "gold, platinum",
    });

    await staff.getByRole("link", { name: "Promotions" }).click();
    await button(staff, "New promotion").click();
    await saveDialog(staff, "Save promotion", {
      Name: "Advent code",
      Codes: Array.from({ length: 240 }, (_, index) => `00${index}`).join("\n"),
    });
    await button(staff, "New promotion").click();
    await saveDialog(staff, "Save promotion", {
      Name: "A spin of the wheel",
      Type: "A turn on another campaign",
      Campaign: "Advent wheel",
    });
  });

  const slug = await newCampaign(staff, server, "Blank campaign");
  await test.step("24 days of a prize quiz", async () => {
    await openTab(staff, "Game");
    await staff.getByRole("button", { name: /^Prize quiz/ }).click();
    await expect(staff.getByText("Prize quiz has replaced")).toBeVisible();
    await openTab(staff, "Questions");
    await button(staff, "Paste many").click();
    await saveDialog(staff, "Add 2 questions", {
      Questions: "Is snow cold?\n*Yes\nNo\n\nIs holly green?\n*Yes\nNo",
    });

    await openTab(staff, "Settings");
    await field(staff, "Name").fill("Advent quiz");
    await choose(staff, "Time zone", "Europe/Berlin");
    await choose(staff, "Language", "Deutsch");
    await choose(staff, "Players", "Your customers, by a signed token");
    await choose(staff, "Rounds are shown as", "A calendar of doors");
    await field(staff, "Self-excluded").check();
    await field(staff, "Rules").fill(
      '<h2>Regeln</h2><img src="x" onerror="document.title=1"><script>document.title=1</script>',
    );

    await openTab(staff, "Rounds");
    await field(staff, "Round name").fill("Tag 1");
    // Day 2 began an hour ago, so the test cannot run into the change of a day.
    const start = DateTime.now().setZone("Europe/Berlin").minus({ days: 1, hours: 1 });
    await field(staff, "Starts").fill(start.toISODate());
    await field(staff, "Time: Starts").fill(start.toFormat("HH:mm"));
    await field(staff, "Failed tries before a lock").fill("2");
    await button(staff, "Repeat").click();
    await saveDialog(staff, "Add the rounds", { "More rounds": "23" });
    await expect(staff.getByRole("button", { name: /^Tag 24/ })).toBeVisible();
  });

  await test.step("prizes, read back as sentences", async () => {
    await openTab(staff, "Prizes");
    await button(staff, "Add prize").click();
    await choose(staff, "Promotion", "Advent code");
    await field(staff, "Most in a round").fill("10");
    await expect(
      staff.getByText("Players with 2 or more right win Advent code, up to 10 a round"),
    ).toBeVisible();
    await button(staff, "Add prize").click();
    await expect(staff.getByRole("group", { name: "Prize 2" })).toBeVisible();
    await choose(staff, "Promotion", "A spin of the wheel");
    await choose(staff, "For", "VIP");
    await expect(
      staff.getByText("VIP players with 2 or more right win A spin of the wheel"),
    ).toBeVisible();
  });

  await test.step("time slots, design and texts", async () => {
    await openTab(staff, "Time slots");
    const week = await staff.getByRole("img", { name: "Open hours of the week" }).boundingBox();
    await staff.mouse.move(week.x + 4, week.y + 4);
    await staff.mouse.down();
    await staff.mouse.move(week.x + week.width, week.y + week.height);
    await staff.mouse.up();
    await expect(
      staff.getByRole("group", { name: "Slot 1" }).getByRole("checkbox", { checked: true }),
    ).toHaveCount(7);

    await openTab(staff, "Design");
    await button(staff, "Winter").click();
    await field(staff, "Logo").setInputFiles({
      name: "logo.png",
      mimeType: "image/png",
      buffer: Buffer.from("not a picture"),
    });
    await expect(staff.getByText("logo.png: This is not an image")).toBeVisible();
    const buffer = await sharp({
      create: { width: 3200, height: 800, channels: 3, background: "gold" },
    })
      .png()
      .toBuffer();
    await field(staff, "Logo").setInputFiles({ name: "logo.png", mimeType: "image/png", buffer });
    await expect(staff.frameLocator("iframe").locator(".pb-logo")).toHaveJSProperty(
      "naturalWidth",
      1600,
    );
    await field(staff, "CSS").fill("</style><script>alert(1)</script>");
    await expect(staff.getByText("CSS cannot hold HTML tags").first()).toBeVisible();
    await field(staff, "CSS").fill(".pb-card { border-radius: 3px !important }");

    await openTab(staff, "Texts");
    await field(staff, "Search").fill("Gewonnen!");
    await field(staff, "Gewonnen!").fill("Frohes Fest!");
    await publish(staff);
  });

  async function arrive(account, claims) {
    const phone = await device(PHONE);
    await phone.goto(`${server.url}/play/${slug}?token=${tokenFor(account, claims)}`, {
      waitUntil: "networkidle",
    });
    await expect(phone).toHaveURL(`${server.url}/play/${slug}`);
    return phone;
  }

  async function answer(phone, start, option) {
    await button(phone, start).click();
    for (const number of [1, 2]) {
      await phone.getByText(`Frage ${number} von 2`).waitFor();
      await button(phone, option).click();
    }
  }

  await test.step("a winner accepts a code", async () => {
    const phone = await arrive(winner);
    await expect(phone.getByRole("heading", { name: "Tag 2" })).toBeVisible();
    await expect(phone.locator(".pb-door")).toHaveCount(24);
    await expect(phone.locator("button.pb-door")).toHaveCount(2);
    expect(await phone.content()).not.toMatch(/Tag 3|snow/);
    await expect(phone.locator(".pb-card").first()).toHaveCSS("border-radius", "3px");
    await expectAccessible(phone);
    await button(phone, "Regeln").click();
    await expect(phone.locator(".pb-prose")).toHaveText("Regeln");
    await expect(phone).toHaveTitle("Advent quiz");

    await answer(phone, "Start", "Yes");
    await expect(phone.getByRole("heading", { name: "Frohes Fest!" })).toBeVisible();
    await button(phone, "Annehmen").click();
    await expect(phone.locator(".pb-award code")).toHaveText(/^00\d+$/);
    await expect(phone).toHaveURL(`${server.url}/play/${slug}`);
    await expectAccessible(phone);
  });

  await test.step("a VIP wins a turn as well, and spends it", async () => {
    const phone = await arrive(vip, { tier: "gold" });
    await answer(phone, "Start", "Yes");
    await button(
      phone.locator(".pb-award", { hasText: "A spin of the wheel" }),
      "Annehmen",
    ).click();
    await phone.getByRole("link", { name: "Spielchance nutzen" }).click();
    await expect(phone).toHaveURL(`${server.url}/play/${wheel}`);
    await button(phone, "Start").click();
    await phone.locator("button[name=move]").click();
    await expect(phone.getByText("You have no turns left.")).toBeVisible({ timeout: 20_000 });
  });

  await test.step("a loser retries on the operator's own site, and is locked out", async () => {
    const host = await hostPage(server, `data-campaign="${slug}" data-token="${tokenFor(loser)}"`);
    const phone = await device(PHONE);
    const game = phone.frameLocator("iframe");
    await phone.goto(host.url, { waitUntil: "networkidle" });
    await answer(game, "Start", "No");
    await answer(game, "Noch ein Versuch", "No");
    await expect(game.getByText("Du hast vorerst alle Versuche aufgebraucht.")).toBeVisible();
    await phone.reload();
    await expect(game.getByText(/^Bis \d/)).toBeVisible();
    await expect(button(game, "Start")).toBeHidden();
    host.close();
  });

  await test.step("an excluded player is refused, VIP or not", async () => {
    const phone = await arrive(excluded, { tier: "gold" });
    await expect(phone.getByText("Dieses Spiel ist für dein Konto nicht verfügbar.")).toBeVisible();
  });

  await test.step("staff export the winners, and see why the loser did not win", async () => {
    await openTab(staff, "Activity");
    await expect(staff.getByRole("row")).toHaveCount(5);
    await choose(staff, "Prize", "Any prize");
    await expect(staff.getByRole("row")).toHaveCount(3);
    const [download] = await Promise.all([
      staff.waitForEvent("download"),
      button(staff, "Export")
        .click()
        .then(() => saveDialog(staff, "Download", {})),
    ]);
    expect(
      readFileSync(await download.path(), "utf8")
        .trim()
        .split("\r\n")
        .map((line) => line.split(",")[1]),
    ).toEqual(["Customer ID", vip, winner]);

    await choose(staff, "Prize", "Won or not");
    await staff.getByRole("link", { name: loser }).first().click();
    await expect(
      staff.getByText(/They cannot play Tag 2 now: they failed too often/),
    ).toBeVisible();
    await expect(
      staff.getByText('Did not win "Prize 1": it needs 2 right, and they had 0.'),
    ).toHaveCount(2);
    await expectAccessible(staff);
  });
});
