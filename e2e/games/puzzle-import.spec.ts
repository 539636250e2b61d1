import { range } from "es-toolkit";
import { ipuzOf, jpzOf, puzOf } from "@/lib/games/crossword/testing/files";
import { gridOf } from "@/lib/games/letter-grid/example";
import { WAFFLE } from "@/lib/games/letter-grid/testing/grids";
import { example as sudoku } from "@/lib/games/sudoku/example";
import { choose, field, newCampaign, openTab, publish } from "../dashboard";
import { button, expect, expectAccessible, PHONE, test } from "../fixtures";
import { start } from "./start";

const SMALL = "..34.4.22..34.2.";

const file = (name, content) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content),
});

/** Each number has a grid of its own, and the three formats take turns. */
function crosswordFile(number) {
  const [title, grid] = [
    `No. ${number}`,
    gridOf(`DAY${number}`, "O###".padEnd(`DAY${number}`.length, "#")),
  ];
  return [
    file(`${number}.jpz`, jpzOf(grid, title)),
    file(`${number}.puz`, puzOf(grid, { title })),
    file(`${number}.ipuz`, ipuzOf(grid, { title })),
  ][number % 3];
}

async function openImport(page, name) {
  await button(page, name).click();
  return page.getByRole("dialog");
}

async function paste(dialog, text) {
  await field(dialog, "Or paste").fill(text);
  await button(dialog, "Preview").click();
}

/** Waits for as long as a month of files takes to read on a busy machine. */
const accept = (dialog, name) => button(dialog, name).click({ timeout: 90_000 });

const roundsOf = async (server, slug) => (await server.get(`/campaigns/${slug}`)).rounds;
const daysBetween = (rounds) =>
  rounds
    .slice(1)
    .map(({ startsAt }, at) => (Date.parse(startsAt) - Date.parse(rounds[at].startsAt)) / 864e5);

test("a puzzle editor schedules a month of crosswords and sudokus, with a weekly contest", async ({
  staff,
  phone,
  server,
}) => {
  test.slow();
  const daily = await newCampaign(staff, server, "Crossword");
  let dialog = await openImport(staff, "Import crosswords");
  const locked = file("locked.puz", puzOf(WAFFLE, { lock: 4 }));
  await field(dialog, "Files").setInputFiles([locked, ...range(30, 0, -1).map(crosswordFile)]);
  await button(dialog, "Fill 30 rounds").waitFor({ timeout: 90_000 });
  await expect(dialog.getByRole("alert")).toContainText("This crossword is locked.");
  await expectAccessible(staff);
  await button(dialog, "Fill 30 rounds").click();
  await publish(staff);
  const days = await roundsOf(server, daily);
  expect(days.map(({ game }) => game.title)).toEqual(range(1, 31).map((day) => `No. ${day}`));
  expect(daysBetween(days)).toEqual(Array(29).fill(1));

  const weekly = await newCampaign(staff, server, "Crossword");
  await openTab(staff, "Game");
  await staff.getByRole("switch", { name: /Contest/ }).click();
  await openTab(staff, "Puzzle");
  dialog = await openImport(staff, "Import crosswords");
  await field(dialog, "Files").setInputFiles(range(41, 45).map(crosswordFile));
  await button(dialog, "Fill 4 rounds").waitFor({ timeout: 90_000 });
  await choose(dialog, "A new puzzle", "Every week");
  await button(dialog, "Fill 4 rounds").click();
  await publish(staff);
  const weeks = await roundsOf(server, weekly);
  expect(weeks.map(({ game }) => game.contest)).toEqual([true, true, true, true]);
  expect(daysBetween(weeks)).toEqual([7, 7, 7]);

  const sudokus = await newCampaign(staff, server, "Sudoku");
  dialog = await openImport(staff, "Import sudokus");
  await paste(dialog, "0034\n0402\n2003\n4020");
  await accept(dialog, "Use this puzzle");
  await openTab(staff, "Rounds");
  await button(staff, "Repeat").click();
  await button(staff, "Add the rounds").click();
  await expect(staff.getByRole("dialog")).toBeHidden({ timeout: 30_000 });
  await publish(staff);
  const givens = (await roundsOf(server, sudokus)).map(({ game }) => game.givens);
  expect(new Set(givens.filter(({ length }) => length === 16)).size).toBe(31);

  await start(phone, server, daily);
  await expect(phone.getByRole("heading", { name: "No. 1", exact: true })).toBeVisible();
  await phone.locator('[data-cell="0"]').tap();
  await phone.keyboard.type("day1\no");
  await expect(phone.locator(".pb-ticket")).toContainText("Score");
  await start(phone, server, weekly);
  await expect(phone.getByRole("heading", { name: "No. 41" })).toBeVisible();
  await expect(phone.getByRole("button", { name: /^(Help|Pause)$/ })).toHaveCount(0);
  await start(phone, server, sudokus);
  await expect(phone.getByRole("gridcell")).toHaveCount(16);
});

test("sudokus keep a wordoku's word, and repeated and faulty ones are pointed out", async ({
  device,
  session,
  server,
}) => {
  const staff = await device({ ...PHONE, storageState: session });
  const slug = await newCampaign(staff, server, "Wordoku");
  await field(staff, "Word").fill("Star");
  const dialog = await openImport(staff, "Import sudokus");
  await paste(dialog, `${sudoku.game.givens}\n`.repeat(1001));
  await expect(dialog.getByRole("alert")).toContainText("at most 1,000 rounds", {
    timeout: 60_000,
  });
  await expect(button(dialog, "Fill 1001 rounds")).toBeDisabled();

  await button(dialog, "Back").click();
  await paste(dialog, [SMALL, "1...............", ".13.3.1..3.1.42.", SMALL].join("\n"));
  await expect(dialog.getByText(/Line 2: The puzzle has several solutions/)).toBeVisible();
  await expect(dialog.getByText("Same as day 1")).toBeVisible();
  await expectAccessible(staff);
  await accept(dialog, "Fill 3 rounds");
  await publish(staff);
  expect((await roundsOf(server, slug)).map(({ game }) => game)).toMatchObject(
    [SMALL, ".13.3.1..3.1.42.", SMALL].map((givens) => ({ kind: "wordoku", word: "Star", givens })),
  );
});

test("a word list whose columns are unclear is asked about, then joins the list", async ({
  staff,
  server,
}) => {
  await newCampaign(staff, server, "Crossword");
  await field(staff, "Words and clues").fill("Mars, Red planet");
  const dialog = await openImport(staff, "Import words");
  await field(dialog, "File").setInputFiles(
    file("sky.csv", "Ringed planet;Saturn\nGod of war;Mars"),
  );
  await expect(dialog.getByText("The clues seem to stand before the words.")).toBeVisible();
  await choose(dialog, "Words", "Column 2: Saturn");
  await dialog.getByRole("switch", { name: /^Keep the words/ }).click();
  await expect(dialog.getByRole("listitem").filter({ hasText: "Mars" })).toContainText("Repeated");
  await expectAccessible(staff);
  await accept(dialog, "Add 2 words");
  await expect(field(staff, "Words and clues")).toHaveValue(
    "Mars, Red planet\nSaturn, Ringed planet\nMars, God of war",
  );
});
