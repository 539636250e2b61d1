import { quiz } from "@/lib/testing/documents";
import { freePort } from "@/lib/testing/postgres";
import { Server } from "@/lib/testing/server";
import { saveDialog } from "./dashboard";
import { button, expect, signIn, test } from "./fixtures";

// A browser trusts 127.0.0.1 as it does HTTPS. Under another name the same server is as it is at a stand.
test.use({
  launchOptions: async ({ launchOptions }, use) =>
    use({ ...launchOptions, args: ["--host-resolver-rules=MAP booth.test 127.0.0.1"] }),
});

test("the dashboard and a kiosk work over plain HTTP on a local network", async ({
  page,
  phone,
}) => {
  const port = await freePort();
  const url = `http://booth.test:${port}`;
  const server = await Server.start({ PORT: String(port), PLAYBOOTH_URL: url });
  try {
    const slug = await server.publish({ kioskOnly: true, rounds: [{ id: "r1", game: quiz(1) }] });
    await signIn(page, { url });
    await page.goto(`${url}/dashboard/campaigns/${slug}/share`);
    await button(page, "Pair a device").click();
    await saveDialog(page, "Get a code", { Device: "Tablet" });

    await phone.goto(`${url}/play/${slug}`);
    await expect(phone.getByText("Come and play this game at our stand.")).toBeVisible();
    await phone.goto(`${url}/kiosk`, { waitUntil: "networkidle" });
    expect(await phone.evaluate(() => isSecureContext)).toBe(false);
    await phone.getByLabel("Pairing code").fill(await page.locator("li code").innerText());
    await button(phone, "Use it for playing").click();
    await button(phone, "Start").click();
    await button(phone, "Yes").click();
    await expect(phone.locator(".pb-ticket")).toContainText("100");
  } finally {
    await server.stop();
  }
});
