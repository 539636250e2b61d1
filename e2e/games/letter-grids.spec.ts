import { example as codeword } from "@/lib/games/codeword/example";
import { refitted } from "@/lib/games/crossword/clues";
import { example as krissKross } from "@/lib/games/kriss-kross/example";
import { gridOf } from "@/lib/games/letter-grid/example";
import { runsOf, spell } from "@/lib/games/letter-grid/geometry";
import { WAFFLE } from "@/lib/games/letter-grid/testing/grids";
import { button, expect, expectAccessible, test } from "../fixtures";

const crossword = (grid, settings) => ({
  kind: "crossword",
  targetMinutes: 0,
  grid,
  clues: refitted([], { grid }).map((clue) => ({
    ...clue,
    text: `Clue ${clue.number} ${clue.direction}`,
  })),
  ...settings,
});

const cell = (page, index) => page.locator(`[data-cell="${index}"]`);
const letters = (page, count) =>
  page
    .locator("[data-cell] > :last-child")
    .evaluateAll((cells) => cells.map(({ textContent }) => textContent || ".").join(""))
    .then((all) => all.slice(0, count));
const wordsOf = (grid) => runsOf({ grid }).map(({ cells }) => spell(cells, grid.flat()));
const clue = (page) => page.locator(".pb-clue");
const ticket = (page) => page.locator(".pb-ticket");

async function help(page, name) {
  await button(page, "Help").click();
  await button(page, name).click();
}

/** From the first word, by keyboard alone. */
async function typeWords(page, words) {
  for (const word of words) {
    await page.keyboard.press("Home");
    await page.keyboard.type(word.toLowerCase());
    await page.keyboard.press("Tab");
  }
}

test("a crossword is solved with a check and a revealed letter", async ({ phone, play }) => {
  await play(phone, crossword(WAFFLE));
  await cell(phone, 0).tap();
  await expect(clue(phone)).toContainText("Clue 1 across");
  await cell(phone, 0).tap();
  await expect(clue(phone)).toContainText("Clue 1 down");
  await phone.keyboard.type(" sx");
  await help(phone, "Check");
  await expect(cell(phone, 1)).toHaveAccessibleName("X, wrong");
  await help(phone, "Reveal letter");
  await expect(cell(phone, 2)).toHaveAccessibleName("2, O, revealed");
  await expectAccessible(phone);

  // It shows for under two seconds, so the watch for it starts first.
  const saysComplete = phone.waitForFunction(
    () => document.body.innerText.includes("Complete!"),
    null,
    { timeout: 60_000 },
  );
  await typeWords(phone, wordsOf(WAFFLE));
  await saysComplete;
  await expect(ticket(phone)).toContainText("Score59");
});

test("a phone keyboard's composed letters land once each over slow saves, and its backspace clears them", async ({
  phone,
  play,
}) => {
  await play(phone, crossword(WAFFLE));
  await phone.route("**/moves", (route) => setTimeout(() => route.continue(), 500));
  await cell(phone, 0).tap();
  const devtools = await phone.context().newCDPSession(phone);
  const unnamedKey = () =>
    devtools.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key: "Unidentified",
      windowsVirtualKeyCode: 229,
    });

  for (const text of ["s", "sp", "spo", "spoo"]) {
    await unnamedKey();
    const end = text.length;
    await devtools.send("Input.imeSetComposition", {
      text,
      selectionStart: end,
      selectionEnd: end,
    });
    await expect.poll(() => letters(phone, 5)).toBe(text.toUpperCase().padEnd(5, "."));
  }
  await devtools.send("Input.insertText", { text: "spoo" });
  await button(phone, "Pause").click();
  await expect(cell(phone, 0)).toBeHidden();
  await expect(phone.locator(".pb-paused")).toContainText(/\d:\d\d/);
  await phone.reload({ waitUntil: "networkidle" });
  await button(phone, "Resume").click();
  await expect.poll(() => letters(phone, 5)).toBe("SPOO.");

  await cell(phone, 4).tap();
  for (const left of ["SPO..", "SP...", "S....", "....."]) {
    await unnamedKey();
    await phone.evaluate(() => document.execCommand("delete"));
    await expect.poll(() => letters(phone, 5)).toBe(left);
  }
});

test("letters typed without a connection are saved when it returns", async ({ phone, play }) => {
  await play(phone, crossword(WAFFLE));
  await cell(phone, 0).tap();
  await phone.context().setOffline(true);
  await typeWords(phone, wordsOf(WAFFLE));
  await expect(phone.getByText("Reconnecting…")).toBeVisible();
  await phone.context().setOffline(false);
  await expect(ticket(phone)).toContainText("Score60");
});

test("a contest gives no help or sign, and takes its letters with Submit", async ({
  phone,
  play,
  server,
}) => {
  const endsAt = new Date(Date.now() + 3_600_000).toISOString();
  const slug = await play(phone, crossword(WAFFLE, { contest: true }), { round: { endsAt } });
  await expect(phone.getByRole("button", { name: /^(Help|Pause)$/ })).toHaveCount(0);
  await cell(phone, 0).tap();
  await typeWords(phone, wordsOf(WAFFLE));
  await button(phone, "Submit").click();
  await button(phone, "Keep playing").click();
  await expect(phone.getByText(/Complete!|something is wrong/)).toHaveCount(0);
  await button(phone, "Submit").click();
  await expectAccessible(phone);
  await button(phone.getByRole("dialog"), "Submit").click();
  await expect(phone.locator(".pb-grid")).toBeHidden();
  await expect(phone.getByText("Score")).toHaveCount(0);
  expect((await server.get(`/campaigns/${slug}/activity`)).rows[0].score).toBe(60);
});

test("an Arabic grid fills from the right", async ({ phone, play }) => {
  await play(phone, crossword(gridOf("كتاب", "ل###", "ب###")), { language: "ar" });
  await cell(phone, 0).tap();
  await phone.keyboard.type("كت");
  await phone.keyboard.press("ArrowLeft");
  await phone.keyboard.type("ب");
  await expect.poll(() => letters(phone, 4)).toBe("كت.ب");
  const [first, second] = await Promise.all([0, 1].map((at) => cell(phone, at).boundingBox()));
  expect(first.x).toBeGreaterThan(second.x);
  await expectAccessible(phone);
});

test("ß fills two cells, and a rebus cell takes several letters", async ({ phone, play }) => {
  await play(phone, crossword([["MA", "S", "S", "E"]]));
  await cell(phone, 0).tap();
  await button(phone, "Several letters").click();
  await phone.keyboard.type("ma\nße");
  await expect(ticket(phone)).toContainText("Score10");
});

test("a 15 × 15 grid fits a phone, zooms, and prints alone", async ({ phone, play }) => {
  await play(phone, crossword(gridOf(...Array(15).fill("ABCDEFGHIJKLMNO"))));
  await expect(cell(phone, 14)).toBeInViewport({ ratio: 1 });
  await expectAccessible(phone);
  await cell(phone, 0).tap();
  await button(phone, "Zoom").click();
  await phone.keyboard.press("End");
  await expect(cell(phone, 14)).toBeInViewport({ ratio: 0.9 });
  expect((await cell(phone, 14).boundingBox()).width).toBeGreaterThanOrEqual(44);
  await phone.keyboard.press("Escape");
  await expect(button(phone, "Print")).toBeFocused();

  await phone.emulateMedia({ media: "print" });
  await expect(phone.getByRole("timer")).toBeHidden();
  await expect(phone.getByText("Clue 15 down")).toBeVisible();
  expect((await cell(phone, 14).boundingBox()).width).toBeLessThan(44);
});

test("a kriss kross is solved by tapping its words in", async ({ phone, play }) => {
  await play(phone, { ...krissKross.game, targetMinutes: 0 });
  await expectAccessible(phone);
  const words = wordsOf(krissKross.game.grid);
  for (const word of words) {
    await button(phone, word).tap();
    if (word === "APPLE")
      await expect(phone.getByRole("listitem").filter({ hasText: word })).toContainText(
        "filled in",
      );
    if (word !== words.at(-1)) await button(phone, "Next word").tap();
  }
  await expect(ticket(phone)).toContainText("Score140");
});

test("a codeword is solved by typing each letter once", async ({ phone, play }) => {
  const game = { ...codeword.game, targetMinutes: 0 };
  const solution = game.grid.flat();
  await play(phone, game);
  await cell(phone, 0).tap();
  await phone.keyboard.type("t");
  await expect(cell(phone, solution.lastIndexOf("I"))).toContainText("T");
  await expect(phone.getByText("T stands under more than one number.")).toBeVisible();
  await expectAccessible(phone);

  for (const letter of new Set(solution.filter((letter) => letter !== "#"))) {
    await cell(phone, solution.lastIndexOf(letter)).tap();
    await phone.keyboard.type(letter);
  }
  await expect(ticket(phone)).toContainText(`Score${10 * wordsOf(game.grid).length}`);
});
