import { example as crossword } from "@/lib/games/crossword/example";
import { example as sudoku } from "@/lib/games/sudoku/example";
import { choose, field, newCampaign, openTab, publish } from "../dashboard";
import { button, expect, expectAccessible, test } from "../fixtures";
import { start } from "./start";

const alert = (page, text) => page.getByRole("alert").filter({ hasText: text });

async function generate(page) {
  await button(page, "Generate").click();
  await expect(page.getByText("Generating…")).toBeHidden({ timeout: 30_000 });
}

async function switchTo(page, kind) {
  await openTab(page, "Game");
  await page.getByRole("button", { name: /^Show all/ }).click();
  await page.getByRole("button", { name: new RegExp(`^${kind}`) }).click();
  await expect(page.getByText(`${kind} has replaced`)).toBeVisible();
}

const gamesOf = async (server, slug) =>
  (await server.get(`/campaigns/${slug}`)).rounds.map(({ game }) => game);

test("a crossword is built from a pasted list, and its faults are named", async ({
  staff,
  server,
}) => {
  await newCampaign(staff, server, "Crossword");
  const list = "Saturn, Ringed planet\nMars\tRed planet\nNorth Star; Polaris\nJib, Small sail";
  await field(staff, "Words and clues").fill(list);
  await openTab(staff, "Game");
  await openTab(staff, "Puzzle");
  await generate(staff);
  await expect(staff.getByText(/Jib.* could not be placed/)).toBeVisible();
  await expect(staff.getByLabel(/: NORTHSTAR$/)).toHaveValue("Polaris (5,4)");
  await expect(field(staff, "Words and clues")).toHaveValue(/Jib, Small sail/);

  await staff.getByRole("cell", { name: "M", exact: true }).click();
  await staff.keyboard.press("Delete");
  await expect(alert(staff, /The cell in row \d+, column \d+ is empty/)).toBeVisible();
  await expect(staff.getByLabel(/: _ARS$/)).toHaveValue("Red planet");
  await expectAccessible(staff);
  await staff.keyboard.type("b");
  await publish(staff);
});

test("a grid and its scoring outlast a change of kind, and Undo brings the clues back", async ({
  staff,
  server,
}) => {
  const slug = await newCampaign(staff, server, "Crossword");
  await openTab(staff, "Game");
  await field(staff, "Points per word").fill("25");
  await switchTo(staff, "Sudoku");
  await expect(field(staff, "Points per cell")).toHaveValue("25");
  await button(staff, "Undo").click();
  await expectAccessible(staff);
  await openTab(staff, "Puzzle");
  await expect(staff.getByLabel(/: QUIT$/)).toHaveValue("Hand in your notice");

  await switchTo(staff, "Kriss kross");
  await publish(staff);
  expect(await gamesOf(server, slug)).toMatchObject([
    { kind: "kriss-kross", points: 25, grid: crossword.game.grid },
  ]);
});

test("a sudoku is pasted into its grid, and graded as it changes", async ({ staff, server }) => {
  await newCampaign(staff, server, "Sudoku");
  await button(staff, "9 × 9").click();
  await expect(staff.getByText("The grid is empty.")).toBeVisible();
  await expect(staff.locator("[aria-invalid=true]")).toHaveCount(0);
  const corner = field(staff, "Given at row 1, column 1");
  const paste = (text) =>
    corner.evaluate((input, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  await paste("0034\n0402\n2003");
  await expect(alert(staff, /Nothing was pasted.* this has 3/)).toBeVisible();
  await paste("0034\n0402\n2003\n4020");
  await corner.press("3");
  await expect(staff.getByText("row 1, column 1 is repeated")).toBeVisible();
  await expectAccessible(staff);
  await corner.press("Delete");
  await expect(staff.getByText("One solution, easy, with 8 givens.")).toBeVisible();
});

test("a picdoku is played with an uploaded picture", async ({ staff, phone, server }) => {
  const slug = await newCampaign(staff, server, "Picdoku");
  await field(staff, "Picture 1").setInputFiles("public/packs/picdoku/fish.svg");
  await button(staff, "Remove: Picture 1").waitFor();
  await field(staff, "Name of picture 1").fill("Trout");
  await expectAccessible(staff);
  await publish(staff);
  const [{ pictures }] = await gamesOf(server, slug);
  expect(pictures[0]).not.toContain("/packs/");
  await start(phone, server, slug);
  await expect(button(phone, "Trout").locator("img")).toHaveAttribute("src", pictures[0]);
});

test("a word search names a word too long for its grid, and hides the rest", async ({
  staff,
  server,
}) => {
  await newCampaign(staff, server, "Word search");
  await field(staff, "Words").fill("Level\nCafé\nHip-hop\nConstellation");
  await field(staff, "Rows and columns").fill("7");
  await generate(staff);
  await expect(staff.getByText(/Too long for the grid: .*Constellation/)).toBeVisible();
  await expect(staff.getByRole("img", { name: "with 3 of its words marked" })).toBeVisible();
  await expectAccessible(staff);
});

test("a word flower finds the words of staff's letters, and names one that does not fit", async ({
  staff,
  server,
}) => {
  await newCampaign(staff, server, "Word flower");
  await field(staff, "Centre letter").fill("a");
  await field(staff, "Other six letters").fill("plnety");
  await choose(staff, "Kind of puzzle", "Keep my letters, and find their words");
  await generate(staff);
  await expect(field(staff, "Words")).toHaveValue(/PENALTY/);
  await field(staff, "Words").fill("penalty\nplenty");
  await expect(alert(staff, /Without the centre letter: .*plenty/)).toBeVisible();
  await expectAccessible(staff);
});

test("an archived puzzle shows its solution", async ({ phone, server }) => {
  const { game } = sudoku;
  const past = { id: "past", name: "Past", endsAt: "2020-01-01", archive: true, game };
  const slug = await server.publish({ rounds: [past, { id: "today", game }] });
  await phone.goto(`${server.url}/play/${slug}`, { waitUntil: "networkidle" });
  await phone.getByRole("button", { name: /Past/ }).click();
  await button(phone, "See the solution").click();
  await expect(phone.getByRole("heading", { name: "Solution" })).toBeVisible();
  await expect(phone.getByRole("gridcell").filter({ hasText: /\d/ })).toHaveCount(81);
  await expectAccessible(phone);
});
