import { templates } from "@/lib/campaigns/templates";
import { styleOf } from "@/lib/design/look";
import { THEMES } from "@/lib/design/themes";
import { prize, quiz } from "@/lib/testing/documents";
import { unique } from "@/lib/testing/server";
import { button, expect, expectAccessible, PHONE, test } from "./fixtures";

test.setTimeout(240_000);

/** A theme is the page's inline style, so one screen can be tried in all of them without being played again. */
async function expectAccessibleInEveryTheme(page, name) {
  for (const theme of Object.keys(THEMES)) {
    await page
      .locator(".pb-page")
      .evaluate(
        ({ style }, values) =>
          Object.entries(values).forEach(([key, value]) =>
            key.startsWith("--") ? style.setProperty(key, value) : (style[key] = value),
          ),
        styleOf({ theme, colours: {}, assets: {} }),
      );
    await test.step(`${name} in ${theme}`, () => expectAccessible(page));
  }
}

test("every game meets WCAG 2.2 AA in every theme", async ({ phone, server }) => {
  for (const [index, { key }] of templates.entries()) {
    await phone.goto(`${server.url}/play/${index === 0 ? "demo" : `demo-${key}`}`);
    await phone.locator("button[name=start]").click();
    await phone.locator(".pb-game").waitFor();
    await expectAccessibleInEveryTheme(phone, key);
  }
});

test("so does every screen around a game, and every page before signing in", async ({
  phone,
  server,
}) => {
  const hat = unique("hat");
  await server.put(`/promotions/${hat}`, { name: "A hat", type: "item", code: "HAT" });
  const slug = await server.publish({
    rules: "Be kind.",
    details: { email: "required", consents: [{ text: "Send news" }] },
    rounds: [
      { id: "r1", game: quiz(1) },
      { id: "r2", game: quiz(1) },
    ],
    prizes: [prize("hat", hat, { minCorrect: 1 }), prize("drawn", hat, { draw: 1 })],
  });
  await phone.goto(`${server.url}/play/${slug}`, { waitUntil: "networkidle" });
  await expectAccessibleInEveryTheme(phone, "Welcome");
  await button(phone, "Start").click();
  await button(phone, "Yes").click();
  await phone.getByLabel("Email address").fill("kim@example.com");
  await expectAccessibleInEveryTheme(phone, "the form");
  await button(phone, "Continue").click();
  await button(phone, "Accept").click();
  await expect(phone.locator(".pb-award code")).toHaveText("HAT");
  for (const tab of ["Leaderboard", "Prizes", "Rules", "How to play", "My prizes"]) {
    await button(phone, tab).click();
    await expect(button(phone, tab)).toHaveAttribute("aria-current", "true");
    await expectAccessibleInEveryTheme(phone, tab);
  }
  for (const path of [`/play/${slug}/draw`, "/lobby/main/demo"]) {
    await phone.goto(server.url + path);
    await expectAccessibleInEveryTheme(phone, path);
  }
  for (const path of [
    "/kiosk",
    "/play/none",
    "/none",
    "/sign-in",
    "/sign-up",
    "/forgot",
    "/reset",
    "/join",
  ]) {
    await phone.goto(server.url + path);
    await test.step(path, () => expectAccessible(phone));
  }
});

test("no board waits for scripts to get its styles", async ({ device, server }) => {
  const phone = await device({ ...PHONE, javaScriptEnabled: false });
  for (const key of ["crossword", "codeword", "sudoku"]) {
    await phone.goto(`${server.url}/play/demo-${key}`);
    await phone.locator("button[name=start]").click();
    await phone.locator(".pb-game").waitFor();
    const { used, sheets } = await phone.evaluate(() => ({
      used: [...document.querySelectorAll(".pb-game *")].flatMap(({ classList }) => [...classList]),
      sheets: [...document.styleSheets]
        .flatMap(({ cssRules }) => [...cssRules].map(({ cssText }) => cssText))
        .join(),
    }));
    const ofModules = used.filter((name) => /^_?[\w-]{6}_\w+$/.test(name));
    expect(ofModules.length).toBeGreaterThan(0);
    expect(ofModules.filter((name) => !sheets.includes(name))).toEqual([]);
  }
});
