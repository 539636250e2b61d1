import { rightEntries } from "@/lib/games/number-grid/testing/trial";
import { example as picdoku } from "@/lib/games/picdoku/example";
import { example as sudoku } from "@/lib/games/sudoku/example";
import { button, expect, expectAccessible, test } from "../fixtures";

/** Its first row is 1 2 3 4, and its second 3 4 1 2. */
const small = { kind: "sudoku", givens: "..34.4.22..34.2.", targetMinutes: 0 };

const cell = (page, row, col) => page.getByRole("gridcell", { name: `Row ${row}, column ${col}:` });
const expectCell = (page, row, col, words) =>
  expect(cell(page, row, col)).toHaveAccessibleName(`Row ${row}, column ${col}: ${words}`);
const expectScore = (page, score) =>
  expect(page.locator(".pb-ticket")).toContainText(new RegExp(`Score${score}(?!\\d)`));

async function help(page, item) {
  await button(page, "Help").click();
  await button(page, item).click();
}

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

for (const [game, names] of [
  [sudoku.game, [..."123456789"]],
  [{ ...small, kind: "wordoku", word: "Star" }, [..."STAR"]],
  [picdoku.game, ["Apple", "Banana", "Fish", "Leaf", "Grapes", "Carrot"]],
]) {
  test(`a ${game.kind} is solved by touch on a phone`, async ({ phone, play }) => {
    await play(phone, { ...game, targetMinutes: 0 });
    await expectAccessible(phone);
    const entries = rightEntries(game.givens);
    for (const { row, col, value } of entries) {
      await cell(phone, row + 1, col + 1).tap();
      await button(phone, names[value - 1]).tap();
    }
    await expectScore(phone, entries.length * 10);
  });
}

test("a wordoku is solved with the keyboard alone", async ({ page, play }) => {
  await play(page, { ...small, kind: "wordoku", word: "Star" });
  await expect(cell(page, 1, 1)).toBeFocused();
  await press(page, "Shift+Tab Shift+Tab Shift+Tab Enter");
  await expect(button(page, "Resume")).toBeFocused();
  await press(page, "Enter");
  await expect(cell(page, 1, 1)).toBeFocused();
  await press(page, "Shift+A Space t Space");
  await expectCell(page, 1, 1, "empty, pencil marks T A");
  await press(page, "s ArrowRight t ArrowDown Home a End r ArrowLeft s ArrowDown r ArrowLeft s");
  await expectCell(page, 2, 4, "T, given");
  await press(page, "ArrowDown a End s");
  await expectScore(page, 80);
});

test("a digit rubs out pencil marks, Undo brings them back, and a reload keeps both", async ({
  phone,
  play,
}) => {
  await play(phone, small);
  await help(phone, "Fill in candidates");
  await expectCell(phone, 2, 1, "empty, pencil marks 1 3");
  await button(phone, "1").tap();
  await expectCell(phone, 2, 1, "empty, pencil marks 3");
  await button(phone, "Undo").tap();
  await expectCell(phone, 2, 1, "empty, pencil marks 1 3");
  await button(phone, "Redo").tap();

  await button(phone, "Pause").tap();
  await expect(phone.getByRole("grid")).toBeHidden();
  await phone
    .getByText(/^\d+:\d\d$/)
    .and(phone.locator(".pb-paused p"))
    .waitFor();
  await phone.reload({ waitUntil: "networkidle" });
  await button(phone, "Resume").tap();
  await expectCell(phone, 1, 1, "1");
  await expectCell(phone, 2, 1, "empty, pencil marks 3");
});

test("a check finds a mistake, a hint explains a cell, and a reveal ends with 0", async ({
  phone,
  play,
}) => {
  await play(phone, small);
  await button(phone, "2").tap();
  await expectCell(phone, 1, 1, "2, repeated");
  await help(phone, "Check");
  await expectCell(phone, 1, 1, "2, repeated, wrong");
  await expect(phone.getByText("Mistakes struck through: 1")).toBeInViewport();
  await expectAccessible(phone);

  await button(phone, "Erase").tap();
  await cell(phone, 4, 4).tap();
  await help(phone, "Hint");
  await expect(phone.getByText("Row 1, column 1: only one candidate is left.")).toBeInViewport();
  await expect(cell(phone, 1, 1)).toBeFocused();
  await expectCell(phone, 1, 1, "empty");
  await expectAccessible(phone);

  await button(phone, "1").tap();
  await help(phone, "Reveal grid");
  await button(phone.getByRole("dialog"), "Reveal grid").tap();
  await expectScore(phone, 0);
});

test("digits appear with no connection, and are saved when it returns", async ({ phone, play }) => {
  await play(phone, small);
  await phone.context().setOffline(true);
  await cell(phone, 1, 1).tap();
  await press(phone, "1 ArrowRight 2");
  await expectCell(phone, 1, 2, "2");
  await phone.getByText("Reconnecting…").waitFor();
  await phone.context().setOffline(false);
  await button(phone, "Submit").tap();
  await button(phone.getByRole("dialog"), "Submit").tap();
  await expectScore(phone, 20);
});

test("an Arabic wordoku runs from right to left", async ({ phone, play }) => {
  await play(phone, { ...small, kind: "wordoku", word: "كتاب" }, { language: "ar" });
  const [first, second] = [0, 1].map((at) => phone.getByRole("gridcell").nth(at));
  expect((await first.boundingBox()).x).toBeGreaterThan((await second.boundingBox()).x);
  await first.tap();
  await press(phone, "ArrowLeft");
  await button(phone, "ت").tap();
  await expect(second).toHaveText("ت");
  await expectAccessible(phone);
});

test("it prints the grid without the keys", async ({ page, play }) => {
  await play(page, small);
  await page.evaluate(() => (window.print = () => (window.printed = true)));
  await help(page, "Print");
  await page.waitForFunction(() => window.printed);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("grid")).toBeVisible();
  await expect(button(page, "Erase")).toBeHidden();
});
