import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { prize, quiz } from "@/lib/testing/documents";
import { JWT_SECRET, tokenFor, unique } from "@/lib/testing/server";
import { button, expect, test } from "./fixtures";
import { hostPage } from "./host-page";

test("a customer plays on another site with storage blocked, resumes after a reload, and the host hears it all but the secrets", async ({
  page,
  server,
}) => {
  const [codes, token] = [unique("codes"), tokenFor(unique("customer"))];
  await server.put(`/promotions/${codes}`, {
    name: "A code",
    type: "codes",
    codes: ["SECRET-CODE"],
  });
  const slug = await server.publish({
    players: "token",
    rounds: [{ id: "r1", game: { kind: "word-guess", answer: "ABBEY" } }],
    prizes: [prize("code", codes, { solved: true })],
  });
  const host = await hostPage(server, `data-campaign="${slug}" data-token="${token}"`);
  await page.addInitScript(() => {
    const blocked = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const [owner, name] of [
      [window, "localStorage"],
      [window, "sessionStorage"],
      [document, "cookie"],
    ])
      Object.defineProperty(owner, name, { get: blocked, set: blocked });
  });
  const game = page.frameLocator("iframe");
  async function guess(word) {
    for (const letter of word)
      await game.getByRole("button", { name: new RegExp(`^${letter}\\b`) }).click();
    await Promise.all([page.waitForResponse("**/moves"), button(game, "Enter").click()]);
  }

  await page.goto(host.url, { waitUntil: "networkidle" });
  await button(game, "Start").click();
  await guess("CRANE");
  await page.reload({ waitUntil: "networkidle" });
  await guess("ABBEY");
  await button(game, "Accept").click();
  await expect(game.getByText("SECRET-CODE")).toBeVisible();

  const heard = await page.evaluate(() => window.heard);
  expect(heard.map(({ type }) => type).sort()).toEqual([
    "PUZZLE_COMPLETE",
    "PUZZLE_LOAD",
    "PUZZLE_PROGRESS",
    "playbooth:award",
    "playbooth:finish",
    "playbooth:load",
    "playbooth:progress",
    "playbooth:start",
  ]);
  expect(heard).toContainEqual(
    expect.objectContaining({
      type: "playbooth:finish",
      result: expect.objectContaining({ solved: true, tries: 2 }),
    }),
  );
  expect(JSON.stringify(heard)).not.toMatch(/SECRET-CODE|eyJ/);
  await expect
    .poll(() =>
      page.frames()[1].evaluate(() => document.documentElement.scrollHeight - innerHeight),
    )
    .toBe(0);
  host.close();
});

test("the host page remembers a guest, and only the lobby's sites may frame its games", async ({
  page,
  server,
}) => {
  const lobby = unique("lobby");
  const allow = (site) =>
    server.put(`/lobbies/${lobby}`, { name: "Sites", jwtSecret: JWT_SECRET, allowedSites: [site] });
  await allow("https://example.com");
  const host = await hostPage(
    server,
    `data-campaign="${await server.publish({ lobby, rounds: [{ id: "r1", game: quiz(2, { feedbackSeconds: 0.4 }) }] })}"`,
  );
  const game = page.frameLocator("iframe");
  await page.goto(host.url, { waitUntil: "networkidle" });
  await expect(button(game, "Start")).toHaveCount(0);

  await allow(host.url);
  await page.goto(`${host.url}/again`, { waitUntil: "networkidle" });
  await button(game, "Start").click();
  await button(game, "Yes").click();
  await game.getByText("Question 2?").waitFor();
  await page.goto(`${host.url}/elsewhere`);
  await expect(game.getByText("Question 2?")).toBeVisible();
  expect(gzipSync(readFileSync("public/embed.js")).length).toBeLessThan(3000);
  host.close();
});

test("a change to a lobby shows at once on the page that visitors share", async ({ server }) => {
  const lobby = unique("lobby");
  await server.put(`/lobbies/${lobby}`, { name: "Sites" });
  const slug = await server.publish({
    lobby,
    players: "token",
    rounds: [{ id: "r1", game: quiz(1) }],
  });
  for (const site of ["https://a.example", "https://b.example", "https://c.example"]) {
    await server.put(`/lobbies/${lobby}`, {
      name: "Sites",
      allowedSites: [site],
      loginUrl: `${site}/login`,
    });
    const reply = await fetch(`${server.url}/play/${slug}`);
    expect(reply.headers.get("content-security-policy")).toContain(site);
    expect(await reply.text()).toContain(`${site}/login`);
  }
});
