import { button, expect, expectAccessible, test } from "../fixtures";

const gridOf = (...rows) => rows.map((row) => [...row]);
const search = (words, settings) => ({
  kind: "word-search",
  grid: gridOf("LEVELS", "XZOJQT", "QJZAXO", "NOONKP"),
  words,
  targetMinutes: 0,
  ...settings,
});
const cell = (page, [row, col]) => page.getByRole("row").nth(row).getByRole("gridcell").nth(col);

async function drag(page, from, to) {
  await cell(page, from).hover();
  await page.mouse.down();
  await cell(page, to).hover();
  await page.mouse.up();
}

async function tapEnds(page, from, to) {
  await cell(page, from).tap();
  await cell(page, to).tap();
}

async function swipe(page, from, to) {
  const device = await page.context().newCDPSession(page);
  for (const [type, at] of [
    ["touchStart", from],
    ["touchMove", to],
  ]) {
    const { x, y, width, height } = await cell(page, at).boundingBox();
    await device.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
    });
  }
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

test("a swipe, two taps and a drag each find a word, and a reload keeps them", async ({
  phone,
  play,
}) => {
  await play(phone, search(["Level", "Oak", "Stop"]));
  await swipe(phone, [3, 5], [0, 5]);
  await expect(phone.getByText("Found: Stop")).toBeVisible();
  await tapEnds(phone, [1, 0], [1, 3]);
  await expect(phone.getByText("No new word there.")).toBeVisible();
  await tapEnds(phone, [1, 2], [3, 4]);
  await expect(phone.getByText("Found: Oak")).toBeVisible();
  await expectAccessible(phone);
  await phone.reload({ waitUntil: "networkidle" });
  await expect(phone.locator(".pb-score")).toHaveText("2/3");
  await drag(phone, [0, 4], [0, 0]);
  await expect(phone.locator(".pb-ticket")).toContainText("Score30");
});

test("it can be finished by keyboard alone", async ({ page, play }) => {
  await play(page, search(["Level", "Stop"]));
  await button(page, "Submit").focus();
  await press(page, "Tab Enter ArrowRight ArrowRight ArrowRight ArrowRight Space");
  await expect(page.getByText("Found: Level")).toBeVisible();
  await expect(cell(page, [0, 4])).toBeFocused();
  await press(page, "Enter Escape ArrowRight Enter ArrowDown ArrowDown ArrowDown Enter");
  await expect(page.locator(".pb-ticket")).toContainText("Score20");
});

test("a hint points to a first letter, and a revealed word earns nothing", async ({
  phone,
  play,
}) => {
  await play(phone, search(["Oak", "Noon"]));
  await button(phone, "Help").click();
  await button(phone, "Hint").click();
  await expect(phone.getByText("Oak starts in row 2, column 3.")).toBeVisible();
  await button(phone, "Help").click();
  await button(phone, "Reveal word").click();
  await button(phone.getByRole("dialog"), "Reveal word").click();
  await expect(phone.locator(".pb-score")).toHaveText("1/2");
  await tapEnds(phone, [3, 0], [3, 3]);
  await expect(phone.locator(".pb-ticket")).toContainText("Score10");
});

test("a contest keeps right and wrong lines alike until Submit", async ({ phone, play }) => {
  const round = { endsAt: "2099-01-01T00:00" };
  await play(phone, search(["Oak"], { contest: true }), { round });
  await tapEnds(phone, [1, 0], [1, 3]);
  await expect(phone.getByText("Marked: XZOJ")).toBeVisible();
  await tapEnds(phone, [1, 2], [3, 4]);
  await expect(phone.getByText("Remove one first")).toBeVisible();
  await button(phone, "Remove XZOJ").click();
  await tapEnds(phone, [1, 2], [3, 4]);
  await expect(button(phone, "Remove OAK")).toBeVisible();
  await expect(phone.getByRole("list", { name: "Words to find" })).toHaveText("Oak");
  await expectAccessible(phone);
  await button(phone, "Submit").click();
  await button(phone.getByRole("dialog"), "Submit").click();
  await expect(phone.getByRole("grid")).toBeHidden();
});

test("an Arabic grid runs from the right, under the pointer and the arrows", async ({
  page,
  play,
}) => {
  await play(page, search(["شمس", "قمر"], { grid: gridOf("شمسب", "قمرت") }), { language: "ar" });
  const [first, second] = await Promise.all(
    [0, 1].map((col) => cell(page, [0, col]).boundingBox()),
  );
  expect(first.x).toBeGreaterThan(second.x);
  await drag(page, [0, 0], [0, 2]);
  await press(page, "ArrowDown Enter ArrowLeft ArrowLeft Enter");
  await expect(page.locator(".pb-ticket")).toContainText("20");
});
