import sharp from "sharp";
import { button, expect, expectAccessible, test } from "../fixtures";

const image = "/packs/jigsaw/harbour.svg";
const jigsaw = (columns, rows, settings) => ({ kind: "jigsaw", image, columns, rows, ...settings });
const tray = (page) => page.getByRole("group", { name: "Loose pieces" }).getByRole("button");
const slot = (page, index) =>
  page.getByRole("group", { name: "Frame" }).getByRole("button").nth(index);
const piece = (page, index) => button(page, `Piece ${index + 1}`);
const saved = async (page, act) =>
  (await Promise.all([page.waitForResponse("**/moves"), act()]))[0];

/** Each piece's right slot, which a reply holds outside a contest. */
async function homesOf(page) {
  await saved(page, () => button(page, "Pause").click());
  const reply = await saved(page, () => button(page, "Resume").click());
  return (await reply.json()).view.picture.homes;
}

async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag(page, from, to) {
  const [start, end] = [await centreOf(from), await centreOf(to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
}

/** Moves a finger through the points. */
async function swipe(page, [start, ...points]) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", start);
  for (const point of points) await touch("touchMove", point);
  await touch("touchEnd");
}

test("it is finished by drag: a wrong piece can be moved on, and a right one stays", async ({
  page,
  play,
}) => {
  await play(page, jigsaw(3, 2));
  const homes = await homesOf(page);
  const wrong = (homes[0] + 1) % 6;
  await drag(page, piece(page, 0), slot(page, wrong));
  await expect(slot(page, wrong)).toHaveAccessibleName(/Piece 1$/);
  await drag(page, slot(page, wrong), slot(page, homes[0]));
  await drag(page, slot(page, homes[0]), slot(page, wrong));
  await expect(slot(page, homes[0])).toHaveAccessibleName(/Piece 1, in its right place$/);
  await expectAccessible(page);
  for (const index of [1, 2, 3, 4, 5])
    await drag(page, piece(page, index), slot(page, homes[index]));
  await expect(page.getByRole("img", { name: "The finished picture" })).toBeVisible();
  await expect(page.locator(".pb-ticket")).toContainText("Time");
});

test("it is finished by taps, through a reload and with a piece put back", async ({
  phone,
  play,
}) => {
  await play(phone, jigsaw(2, 2));
  await expectAccessible(phone);
  const homes = await homesOf(phone);
  await piece(phone, 0).tap();
  await saved(phone, () => slot(phone, homes[1]).tap());
  await phone.reload({ waitUntil: "networkidle" });
  await slot(phone, homes[1]).tap();
  await button(phone, "Put back").tap();
  for (const [index, home] of homes.entries()) {
    await piece(phone, index).tap();
    await slot(phone, home).tap();
  }
  await expect(phone.locator(".pb-ticket")).toBeVisible();
});

test("it is finished by keyboard, with the focus carried between tray and frame", async ({
  page,
  play,
}) => {
  await play(page, jigsaw(2, 2));
  const homes = await homesOf(page);
  await piece(page, 0).focus();
  for (const [index, home] of homes.entries()) {
    await expect(piece(page, index)).toBeFocused();
    for (const key of [
      "Enter",
      home % 2 ? "ArrowRight" : "ArrowLeft",
      home > 1 ? "ArrowDown" : "ArrowUp",
      "Space",
    ])
      await page.keyboard.press(key);
  }
  await expect(page.locator(".pb-ticket")).toBeVisible();
});

test("with 150 pieces a finger scrolls the tray, drags from it, and can enlarge the frame", async ({
  phone,
  play,
}) => {
  await play(phone, jigsaw(15, 10));
  const [home] = await homesOf(phone);
  const [start, end] = [await centreOf(piece(phone, 0)), await centreOf(slot(phone, home))];
  const up = (point, pixels) => ({ x: point.x, y: point.y - pixels });
  // A small piece rides 44 px above the finger.
  await swipe(phone, [start, up(start, 20), up(start, 40), up(end, -44)]);
  await expect(phone.getByText("1 of 150 placed")).toBeVisible();

  await swipe(
    phone,
    [300, 270, 200, 100, 40].map((x) => ({ x, y: start.y })),
  );
  await expect(tray(phone).first()).not.toBeInViewport();
  await expect(tray(phone)).toHaveCount(149);

  await button(phone, "Zoom").click();
  expect((await slot(phone, 0).boundingBox()).width).toBeGreaterThanOrEqual(44);
  await expectAccessible(phone);
});

test("a contest sends pieces of one shape and never the picture, and waits for Submit", async ({
  phone,
  play,
}) => {
  const [pieces, texts] = [[], []];
  phone.on("response", (response) => {
    if (response.url().includes("/pictures/")) pieces.push(response.body());
    else
      texts.push(
        response.url(),
        response.text().catch(() => ""),
      );
  });
  const endsAt = new Date(Date.now() + 2 * 86_400_000).toISOString().slice(0, 10);
  await play(phone, jigsaw(3, 2, { contest: true }), { round: { endsAt } });
  await expect.poll(() => pieces.length).toBe(6);
  const shapes = await Promise.all(
    pieces.map(async (body) =>
      (
        await sharp(await body)
          .extractChannel("alpha")
          .raw()
          .toBuffer()
      ).toString("base64"),
    ),
  );
  expect(new Set(shapes).size).toBe(1);

  for (const index of [0, 1, 2, 3, 4, 5]) {
    await piece(phone, index).tap();
    await slot(phone, index).tap();
  }
  await expect(phone.getByText("6 of 6 placed")).toBeVisible();
  await expect(phone.getByRole("button", { name: /right place|Pause/ })).toHaveCount(0);
  await expectAccessible(phone);
  await button(phone, "Submit").click();
  await button(phone.getByRole("dialog"), "Submit").click();
  await expect(phone.locator(".pb-game")).toBeHidden();
  await expect(phone.locator(".pb-ticket")).toHaveCount(0);
  expect((await Promise.all(texts)).join()).not.toContain("harbour");
});
