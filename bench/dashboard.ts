import { chromium } from "@playwright/test";
import type { Server } from "@/lib/testing/server";
import { addressOf, builtManifest, type StaffClient } from "@/lib/testing/staff";
import { findChromium } from "../scripts/system-tools.mjs";

const OPENINGS = 7;

/** The milliseconds that each dashboard page needs from the server: its HTML, and every action that it calls on opening. */
export async function timePages(
  server: Server,
  staff: StaffClient,
  slug: string,
  playerId: number,
): Promise<Map<string, number>> {
  const routes = Object.keys(builtManifest("app-paths-manifest")).filter((route) =>
    /^\/\(staff\)\/dashboard.*(?<!\[campaign\])\/page$/.test(route),
  );
  const browser = await chromium.launch({ executablePath: findChromium() });
  const context = await browser.newContext({ extraHTTPHeaders: { cookie: staff.cookie } });
  const recorded = new Map<string, [string, RequestInit][]>();
  for (const address of routes.map(addressOf).sort()) {
    const path = address.replace("[campaign]", slug).replace("[player]", String(playerId));
    const requests: [string, RequestInit][] = [[path, {}]];
    const page = await context.newPage();
    page.on("request", (request) => {
      const action = request.headers()["next-action"];
      if (action)
        requests.push([
          path,
          { method: "POST", headers: { "next-action": action }, body: request.postData() },
        ]);
    });
    await page.goto(server.url + path, { waitUntil: "networkidle" });
    await page.close();
    recorded.set(address.replace(/^\/dashboard\/?(campaigns\/)?/, "") || "campaigns", requests);
  }
  await browser.close();

  const times = new Map<string, number>();
  for (const [name, requests] of recorded) {
    const runs = [];
    for (let run = 0; run < OPENINGS; run++) {
      const began = performance.now();
      for (const request of requests) {
        const reply = await staff.fetch(...request);
        if ((await reply.text()).includes('{"refusal"') || !reply.ok)
          throw new Error(`${name} was refused.`);
      }
      runs.push(performance.now() - began);
    }
    times.set(name, runs.sort((a, b) => a - b)[OPENINGS >> 1]!);
  }
  return times;
}
