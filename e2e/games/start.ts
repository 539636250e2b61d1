/** Opens a published campaign, and starts the round that is running. */
export async function start(page, server, slug) {
  await page.goto(`${server.url}/play/${slug}`, { waitUntil: "networkidle" });
  await page.locator("button[name=start]").click();
  await page.locator(".pb-game").waitFor();
}
