import { button, expect, expectAccessible, PHONE, test } from "../fixtures";
import { expectShown, record } from "./fleeting";

const memory = (deck, settings) => ({ kind: "memory", deck, ...settings });
const cards = (page) => page.locator(".pb-memory-card");
const inState = (page, state) => page.locator(`.pb-memory-card[data-state=${state}]`);

/** Plays with perfect recall. A miss shows for only a second, but its cards keep their pictures. */
async function clearBoard(page, press) {
  const unseen = [...Array(await cards(page).count()).keys()];
  const lone = new Map();
  const settle = (card, state) =>
    expect(cards(page).nth(card)).toHaveAttribute("data-state", state);
  async function turn(card) {
    await press(card);
    return cards(page).nth(card).locator("img").getAttribute("src");
  }
  async function match(...pair) {
    for (const card of pair) await press(card);
    await expect(inState(page, "open")).toHaveCount(0);
  }
  while (unseen.length > 0) {
    const first = unseen.shift();
    const face = await turn(first);
    await expect(cards(page).nth(first)).toHaveAccessibleName(/^Card \d: ./);
    if (lone.has(face)) {
      await match(lone.get(face));
      continue;
    }
    const second = unseen.shift();
    if (unseen.length === 0) return match(second);
    const other = await turn(second);
    await settle(second, other === face ? "matched" : "hidden");
    if (other === face) continue;
    await expect(cards(page).nth(second)).toHaveAccessibleName(`Card ${second + 1}`);
    if (lone.has(other)) await match(second, lone.get(other));
    lone.set(face, first).set(other, second);
  }
}

test("a board is cleared by touch, and earns its pairs and a bonus", async ({ phone, play }) => {
  await play(phone, memory("2x4"));
  await expectAccessible(phone);
  const texts = await record(phone);
  await clearBoard(phone, (card) => cards(phone).nth(card).tap());
  await expectShown(texts, "All pairs found!");
  await expect(phone.locator(".pb-ticket")).toContainText(/Score[5-8]\d0/);
  await expect(phone.getByText("Pairs: 4 of 4")).toBeVisible();
});

test("it is finished by keyboard alone, and a label tells a face only once it is turned", async ({
  page,
  play,
}) => {
  await play(page, memory("4x2"));
  await expect(page.getByRole("button", { name: /^Card \d$/ })).toHaveCount(8);
  await page.keyboard.press("Tab");
  let at = 0;
  await clearBoard(page, async (card) => {
    const [across, down] = [(card % 4) - (at % 4), (card >> 2) - (at >> 2)];
    for (let step = 0; step < Math.abs(across); step++)
      await page.keyboard.press(across > 0 ? "ArrowRight" : "ArrowLeft");
    if (down) await page.keyboard.press(down > 0 ? "ArrowDown" : "ArrowUp");
    await page.keyboard.press((at = card) % 2 ? "Enter" : "Space");
  });
  await expect(page.locator(".pb-ticket")).toBeVisible();
});

test("the arrows follow the screen in a language that runs right to left", async ({
  page,
  play,
}) => {
  await play(page, memory("4x2"), { language: "ar" });
  await cards(page).first().press("ArrowLeft");
  await expect(cards(page).nth(1)).toBeFocused();
});

test("two cards turn before the server answers, with their faces loaded, and a third waits", async ({
  phone,
  play,
}) => {
  await play(phone, memory("4x4"));
  await phone.waitForLoadState("networkidle");
  await expect
    .poll(() => phone.evaluate(() => [...document.images].every(({ complete }) => complete)))
    .toBe(true);
  // Held in the page, since routing a request would switch the browser's cache off.
  await phone.evaluate(() => {
    const send = window.fetch;
    const released = new Promise((resolve) => (window.release = resolve));
    window.fetch = (...request) => released.then(() => send(...request));
    performance.clearResourceTimings();
  });
  for (const card of [0, 1, 2]) await cards(phone).nth(card).tap();
  await expect(inState(phone, "open")).toHaveCount(2);
  await expect(cards(phone).nth(2)).toHaveAttribute("data-state", "hidden");
  await phone.evaluate(() => window.release());
  await expect(cards(phone).nth(1).locator("img")).toHaveJSProperty("complete", true);
  const downloads = await phone.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .filter(({ initiatorType, transferSize }) => initiatorType === "img" && transferSize > 0)
      .map(({ name }) => name),
  );
  expect(downloads).toEqual([]);
});

test("a reload keeps the open card, and time-up ends the game", async ({ phone, play }) => {
  await play(phone, memory("4x4"));
  await cards(phone).nth(5).tap();
  await expect(cards(phone).nth(5)).toHaveAccessibleName(/: /);
  const label = await cards(phone).nth(5).getAttribute("aria-label");
  await phone.reload();
  await expect(button(phone, label)).toBeVisible();
  const texts = await record(phone);
  await expect(phone.locator(".pb-ticket")).toContainText("Score0", { timeout: 70_000 });
  await expect(phone.getByText("Pairs: 0 of 8")).toBeVisible();
  await expectShown(texts, "Time's up");
});

for (const [deck, width, height] of [
  ["12x8", 1024, 768],
  ["12x8", 1024, 600],
  ["12x8", 768, 1024],
  ["8x12", 768, 1024],
]) {
  test(`${deck} fits a tablet of ${width} × ${height} with cards of 44 px or more`, async ({
    device,
    play,
  }) => {
    const tablet = await device({ viewport: { width, height }, hasTouch: true });
    await play(tablet, memory(deck));
    expect(
      await tablet.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]),
    ).toEqual([width, height]);
    expect((await cards(tablet).first().boundingBox()).width).toBeGreaterThanOrEqual(44);
  });
}

test("a game's own pictures are dealt under their names, also without scripts", async ({
  device,
  play,
}) => {
  const phone = await device({ ...PHONE, javaScriptEnabled: false });
  const pictures = ["prize", "win"].map((name) => ({ image: `/packs/paper/${name}.svg`, name }));
  await play(phone, memory("2x2", { pictures }));
  await button(phone, "Card 3").click();
  await expect(inState(phone, "open")).toHaveAccessibleName(/^Card 3: (prize|win)$/);
});
