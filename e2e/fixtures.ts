import axe from "axe-core";
import { test as base, expect } from "@playwright/test";
import { OWNER, Server } from "@/lib/testing/server";

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

/** `page` is a signed-out desktop. Any script error on it, or on `phone` or `staff`, fails the test. */
export const test = base.extend({
  server: [
    async ({}, use) => {
      const server = await Server.start({ PLAYBOOTH_ALLOW_PRIVATE_URLS: "1" });
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  session: [
    async ({ browser, server }, use) => {
      const page = await browser.newPage();
      await signIn(page, server);
      await use(await page.context().storageState());
      await page.close();
    },
    { scope: "worker" },
  ],

  /** Opens a page in a browser of its own. */
  async device({ browser }, use) {
    const [contexts, errors] = [[], []];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      context.on("weberror", (error) => errors.push(error.error().message));
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },

  page: async ({ device }, use) => use(await device(DESKTOP)),
  phone: async ({ device }, use) => use(await device(PHONE)),
  staff: async ({ device, session }, use) =>
    use(await device({ ...DESKTOP, storageState: session })),

  /** Publishes one game for guests, opens it on a page and presses Start. Resolves with its slug. */
  async play({ server }, use) {
    await use(async (page, game, { round = {}, ...campaign } = {}) => {
      const slug = await server.publish({ rounds: [{ id: "r1", game, ...round }], ...campaign });
      await page.goto(`${server.url}/play/${slug}`, { waitUntil: "networkidle" });
      await page.locator("button[name=start]").click();
      await page.locator(".pb-game").waitFor();
      return slug;
    });
  },
});

export async function signIn(page, server, email = OWNER.email) {
  await page.goto(`${server.url}/sign-in`);
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(OWNER.password);
  await button(page, "Sign in").click();
  await page.waitForURL("**/dashboard", { timeout: 30_000 });
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** Holds the page as it stands to WCAG 2.2 AA, and to fitting its screen. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    await Promise.allSettled(
      document
        .getAnimations()
        .filter(({ effect }) => effect.getTiming().iterations < Infinity)
        .map(({ finished }) => finished),
    );
    const { violations } = await window.axe.run({
      iframes: false,
      runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    });
    const overflow =
      document.documentElement.scrollWidth > innerWidth
        ? ["The page is wider than the screen."]
        : [];
    return [
      ...overflow,
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ];
  });
  expect(faults).toEqual([]);
}
