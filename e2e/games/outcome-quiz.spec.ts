import { example } from "@/lib/games/outcome-quiz/example";
import { button, expect, expectAccessible, PHONE, test } from "../fixtures";

test("it can be finished by keyboard alone, and its result card can be shared", async ({
  device,
  play,
  server,
}) => {
  const phone = await device({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  const slug = await play(phone, example.game);
  await expectAccessible(phone);
  for (const { text } of example.game.questions) {
    await expect(phone.getByRole("heading", { name: text })).toBeFocused();
    await phone.keyboard.press("Tab");
    await phone.keyboard.press("Enter");
  }
  await expect(phone.locator(".pb-outcome")).toContainText("The Explorer");
  await expectAccessible(phone);
  await button(phone, "Share my result").click();
  await expect(phone.getByText("Copied.")).toBeVisible();
  expect(await phone.evaluate(() => navigator.clipboard.readText())).toBe(
    `I got “The Explorer”. What about you? ${server.url}/play/${slug}`,
  );
});

test("a player who skips everything gets no result", async ({ phone, play }) => {
  await play(phone, { ...example.game, skip: true, questionsPerGame: 1 });
  await button(phone, "Skip").click();
  await expect(phone.getByText("Without an answer, there is no result.")).toBeVisible();
});
