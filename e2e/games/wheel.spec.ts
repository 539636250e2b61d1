import { tokenFor } from "@/lib/testing/server";
import { button, expect, expectAccessible, PHONE, test } from "../fixtures";
import { hold, holdEnding } from "./fleeting";

const LABELS = ["Hat", "Pen", "Mug", "Nothing", "Scarf"];

/** Only the mug can come up. */
const wheel = (settings) => ({
  kind: "wheel",
  slices: LABELS.map((label) => ({ id: label, label, weight: label === "Mug" ? 1 : 0 })),
  ...settings,
});
const outcome = (page) => page.locator(".pb-outcome");

test("the wheel turns from the tap, and stops with the drawn slice under the pointer", async ({
  phone,
  play,
}) => {
  await play(phone, wheel());
  await expectAccessible(phone);
  const answer = await hold(phone, "**/moves");
  const leave = await holdEnding(phone);
  await button(phone, "Spin").tap();
  await expect(phone.getByRole("list", { name: "On the wheel" })).toHaveCSS(
    "rotate",
    /\d{3,}.*deg/,
  );
  answer();

  const slice = phone.locator("[aria-current=true] bdi");
  await expect(slice).toHaveText("Mug");
  const [label, whole] = await Promise.all(
    [slice, phone.locator(".pb-wheel")].map((part) => part.boundingBox()),
  );
  expect(label.x + label.width / 2).toBeCloseTo(whole.x + whole.width / 2, 0);
  expect(label.y + label.height).toBeLessThan(whole.y + whole.height / 2);
  leave();
  await expect(outcome(phone)).toContainText("Mug");
  await expectAccessible(phone);
});

test("a prize in stock is won once, and the next player lands on a slice without one", async ({
  device,
  server,
}) => {
  await server.put("/promotions/last-mug", { name: "Mug", type: "item", stock: 1 });
  const slug = await server.publish({
    players: "token",
    rounds: [{ id: "r1", game: wheel() }],
    prizes: [{ id: "mug", name: "The last mug", promotion: "last-mug", when: { outcome: "Mug" } }],
  });
  async function spin(account) {
    const phone = await device({ ...PHONE, reducedMotion: "reduce" });
    await phone.goto(`${server.url}/play/${slug}?token=${tokenFor(account)}`, {
      waitUntil: "networkidle",
    });
    await button(phone, "Start").click();
    await button(phone, "Spin").press("Enter");
    return phone;
  }
  const winner = await spin("first");
  await expect(outcome(winner)).toContainText("Mug");
  await expect(button(winner, /^Accept/)).toBeVisible();
  await expect(outcome(await spin("second"))).toContainText(/Hat|Pen|Nothing|Scarf/);
});

test("a scratch card waits until enough of its foil is gone", async ({ phone, play }) => {
  await phone.clock.install();
  await play(phone, wheel({ look: "scratch-card" }));
  await expectAccessible(phone);
  const { x, y, width, height } = await phone.locator(".pb-foil").boundingBox();
  const rub = async (line) => {
    await phone.mouse.move(x + 5, y + ((line + 0.5) * height) / 8);
    await phone.mouse.down();
    await phone.mouse.move(x + width - 5, y + ((line + 0.5) * height) / 8);
    await phone.mouse.up();
  };
  await rub(2);
  await expect(phone.locator(".pb-scratch-card")).toContainText("Mug");
  await phone.clock.runFor(2500);
  await expect(phone.locator(".pb-foil")).toHaveCSS("opacity", "1");
  for (const line of [3, 4, 5]) await rub(line);
  await expect(outcome(phone)).toContainText("Mug");
});

test("a scratch card is revealed by keyboard", async ({ page, play }) => {
  await play(page, wheel({ look: "scratch-card" }));
  const leave = await holdEnding(page);
  await button(page, "Reveal").press("Space");
  await expect(page.getByRole("status").filter({ hasText: "Mug" })).toBeAttached();
  leave();
  await expect(outcome(page)).toContainText("Mug");
});

test("both looks play without scripts", async ({ device, play }) => {
  for (const [look, name] of [
    ["wheel", "Spin"],
    ["scratch-card", "Reveal"],
  ]) {
    const phone = await device({ ...PHONE, javaScriptEnabled: false });
    await play(phone, wheel({ look }));
    await button(phone, name).click();
    await expect(outcome(phone)).toContainText("Mug");
  }
});
