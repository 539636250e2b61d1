import { type Browser, chromium } from "@playwright/test";
import { templates } from "@/lib/campaigns/templates";
import { findChromium } from "../scripts/system-tools.mjs";
import { type Line, share } from "./line";
import { type Rig, withServer } from "./rig";

/** From an empty cache, at 1.6 Mbit/s with 150 ms of delay and a quarter of the CPU, until the board has its scripts. */
async function secondsToPlay(
  browser: Browser,
  link: string,
): Promise<{ shown: number; live: number }> {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, hasTouch: true });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 200_000,
    uploadThroughput: 93_750,
  });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const began = performance.now();
  const seconds = (): number => (performance.now() - began) / 1000;
  await page.goto(link, { waitUntil: "commit" });
  await page.locator("button[name=start]").click({ noWaitAfter: true });
  await page.locator(".pb-game").waitFor();
  const shown = seconds();
  await page.waitForFunction(() =>
    Object.keys(document.querySelector(".pb-game > *") ?? {}).some((key) =>
      key.startsWith("__reactProps"),
    ),
  );
  const live = seconds();
  await page.close();
  return { shown, live };
}

export const phone = (rig: Rig): AsyncIterable<Line> =>
  withServer(rig, async function* ({ url }) {
    const browser = await chromium.launch({ executablePath: findChromium() });
    try {
      let first;
      for (const [index, { key, title }] of templates.entries()) {
        const runs = [];
        for (let run = 0; run < 3; run++)
          runs.push(
            await secondsToPlay(browser, `${url}/play/${index === 0 ? "demo" : `demo-${key}`}`),
          );
        const { shown, live } = runs.sort((a, b) => a.live - b.live)[1]!;
        first ??= live;
        yield [
          `Slow phone: ${title}`,
          `shown in ${shown.toFixed(2)} s, live in ${live.toFixed(2)} s`,
          share(live, first, "the quiz"),
        ];
      }
    } finally {
      await browser.close();
    }
  });
