// Takes the pictures of the template gallery and the README from the built product: npx tsx scripts/pictures.mts
import { mkdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import sharp from "sharp";
import { templates } from "@/lib/campaigns/templates";
import { OWNER, Server } from "@/lib/testing/server";
import { findChromium } from "./system-tools.mjs";

const server = await Server.start();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  mkdirSync("public/packs/templates", { recursive: true });
  const page = await browser.newPage({
    viewport: { width: 560, height: 800 },
    reducedMotion: "reduce",
  });
  for (const [index, { key, picture }] of templates.entries()) {
    await page.goto(`${server.url}/play/${index === 0 ? "demo" : `demo-${key}`}`, {
      waitUntil: "networkidle",
    });
    await page.locator("button[name=start]").click();
    await page.mouse.move(0, 0);
    await page.locator(".pb-game").waitFor();
    await page.waitForTimeout(500);
    const shot = sharp(await page.locator(".pb-game").screenshot());
    const { width, height } = await shot.metadata();
    await shot
      .extract({ left: 0, top: 0, width, height: Math.min(height, 620) })
      .resize({ height: 320 })
      .webp()
      .toFile(`public${picture}`);
  }

  await page.setViewportSize({ width: 1440, height: 860 });
  await page.goto(`${server.url}/sign-in`);
  await page.getByLabel("Email").fill(OWNER.email);
  await page.getByLabel("Password").fill(OWNER.password);
  await page.getByRole("button", { name: "Sign in" }).click();
  await page.waitForURL("**/dashboard");
  await page.goto(`${server.url}/dashboard/campaigns/demo/content`, { waitUntil: "networkidle" });
  await page.frameLocator("iframe").getByRole("heading", { level: 1 }).waitFor();
  await sharp(await page.screenshot())
    .webp({ quality: 85 })
    .toFile("docs/dashboard.webp");
} finally {
  await browser.close();
  await server.stop();
}
