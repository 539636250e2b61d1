import { button, expect, expectAccessible, test } from "../fixtures";

const FLOWER = {
  kind: "word-flower",
  centre: "A",
  letters: "PLNETS",
  words: ["PLANETS", "PLAN", "SLATE"],
  targetMinutes: 0,
};

async function tapWord(page, word) {
  for (const letter of word) await button(page, letter === "A" ? "A, centre letter" : letter).tap();
  await button(page, "Enter").tap();
}

test("it can be finished by tapping, and says why a word does not count", async ({
  phone,
  play,
}) => {
  await play(phone, FLOWER);
  for (const [word, message] of [
    ["PLAN", "PLAN +10"],
    ["PLAN", "Already found"],
    ["TENT", "Use the centre letter"],
    ["PEAT", "Not in the list"],
    ["PLANETS", "All seven letters! +20"],
  ]) {
    await tapWord(phone, word);
    await expect(phone.getByText(message)).toBeVisible();
  }
  await button(phone, "Shuffle").tap();
  await expectAccessible(phone);
  await tapWord(phone, "SLATE");
  await expect(phone.locator(".pb-ticket")).toContainText("Score40");
});

test("it can be finished by typing, however slow the network, but not during a pause", async ({
  page,
  play,
}) => {
  await play(page, FLOWER);
  await button(page, "Pause").click();
  await page.keyboard.type("zzz");
  await button(page, "Resume").click();
  await page.getByRole("timer").waitFor();
  await page.route("**/moves", (route) => setTimeout(() => route.continue(), 500));
  await page.keyboard.type("plan\nslatx", { delay: 20 });
  await page.keyboard.press("Backspace");
  await page.keyboard.type("e\nplanets\n", { delay: 20 });
  await expect(page.locator(".pb-ticket")).toContainText("Score40");
});

test("no word reaches the page before the list is revealed", async ({ phone, play }) => {
  await play(phone, { ...FLOWER, words: ["PLANETS", "PLAN"] });
  await tapWord(phone, "PLAN");
  await button(phone, "Help").click();
  await button(phone, "Hint").click();
  await expect(phone.getByText("PL•••••")).toBeVisible();
  expect(await (await phone.reload({ waitUntil: "networkidle" })).text()).not.toContain("PLANETS");
  await button(phone, "Help").click();
  await button(phone, "Reveal the list").click();
  await button(phone.getByRole("dialog"), "Reveal the list").click();
  await expect(phone.locator(".pb-ticket")).toContainText("Score10");
  await expect(phone.locator(".pb-missed")).toContainText("PLANETS");
  await expectAccessible(phone);
});
