import { button, DESKTOP, expect, expectAccessible, test } from "../fixtures";

const guess = (answer, settings) => ({ kind: "word-guess", answer, ...settings });

async function tapWord(page, word, enter = "Enter") {
  for (const letter of word)
    await page.getByRole("button", { name: new RegExp(`^${letter}(,|$)`) }).tap();
  await button(page, enter).tap();
}

test("it can be solved on the screen's keyboard, and marks are told by shape and in words", async ({
  phone,
  play,
}) => {
  await play(phone, guess("ABBEY"));
  await tapWord(phone, "QQQQQ");
  await expect(phone.getByText("Not in the dictionary")).toBeVisible();
  for (let left = 5; left > 0; left--) await button(phone, "Delete").tap();
  await tapWord(phone, "BOBBY");

  const row = phone.getByRole("img", {
    name: "B: wrong place, O: not in the word, B: right place",
  });
  await expect(row).toBeVisible();
  const shapes = await row
    .locator(".pb-tile")
    .evaluateAll((tiles) =>
      tiles.map((tile) => getComputedStyle(tile).borderRadius + tile.childElementCount),
    );
  expect(new Set(shapes).size).toBe(3);
  await expect(button(phone, "B, right place")).toBeVisible();
  await expect(phone.getByText("Try 2 of 6")).toBeVisible();
  await expectAccessible(phone);

  expect(await (await phone.reload({ waitUntil: "networkidle" })).text()).not.toMatch(/abbey/i);
  await tapWord(phone, "ABBEY");
  await expect(phone.getByRole("img", { name: "2/6" })).toBeVisible();
  await expectAccessible(phone);
});

test("it can be solved by typing ahead of a slow network, and shared as squares", async ({
  device,
  play,
}) => {
  const page = await device({ ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  await play(page, guess("ABBEY"));
  await expect(page.getByText("Try 1 of 6")).toBeVisible();
  await page.route("**/moves", (route) => setTimeout(() => route.continue(), 500));
  await page.keyboard.type("bobby\nabbey\n", { delay: 20 });
  await button(page, "Share").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    "2/6\n🟨⬛🟩⬛🟩\n🟩🟩🟩🟩🟩\n",
  );
});

test("a miss can show the word, and the squares can be copied without a clipboard", async ({
  page,
  play,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await play(page, guess("ABBEY", { revealAnswer: true }));
  await expect(page.getByText("Try 1 of 6")).toBeVisible();
  await page.keyboard.type("light\n".repeat(6), { delay: 20 });
  await button(page, "Share").click();
  await expect(page.getByText("The word was ABBEY")).toBeVisible();
  await expect(page.getByLabel("Copy this to share it")).toHaveValue(/X\/6\n⬛⬛⬛⬛⬛/);
});

for (const [language, answer, keys, enter] of [
  ["tr", "çiğdem", "ÇİĞDEM", "Gönder"],
  ["de", "Größe", "GRÖSSE", "Eingabe"],
  ["fr", "château", "CHÂTEAU", "Valider"],
  ["ar", "مدرسة", "مدرسة", "إدخال"],
]) {
  test(`the ${language} keyboard fits a phone and types ${answer}`, async ({ phone, play }) => {
    await play(phone, guess(answer), { language });
    await expectAccessible(phone);
    await tapWord(phone, keys, enter);
    await expect(phone.getByRole("img", { name: "1/6" })).toBeVisible();
  });
}

test("an attempt that is submitted without a guess is not ranked", async ({ server }) => {
  const slug = await server.publish({ rounds: [{ id: "r1", game: guess("ABBEY") }] });
  for (const [name, move] of [
    ["Quitter", { type: "submit" }],
    ["Solver", { type: "guess", word: "abbey" }],
  ]) {
    const { pass } = await server.call("POST", `/play/${slug}/join`, { name });
    const { id, seq } = await server.call("POST", `/play/${slug}/rounds/r1/start`, {}, pass);
    await server.call("POST", `/attempts/${id}/moves`, { seq, move }, pass);
    const board = () => server.call("GET", `/play/${slug}/leaderboard`, undefined, pass);
    await expect.poll(board).toMatchObject({ entries: name === "Solver" ? [{ name }] : [] });
  }
});
