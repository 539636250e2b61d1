import { button, expect } from "./fixtures";

export const openTab = async (page, name) => {
  const tab = page
    .getByRole("navigation", { name: "Campaign" })
    .getByRole("link", { name, exact: true });
  await tab.click();
  await expect(tab).toHaveAttribute("aria-current", "page");
};

export const field = (scope, label) => scope.getByLabel(label, { exact: true });

export const choose = (scope, label, option) => field(scope, label).selectOption({ label: option });

/** Starts a campaign from a template, and resolves with its slug. */
export async function newCampaign(page, server, template) {
  await page.goto(`${server.url}/dashboard/new`, { waitUntil: "networkidle" });
  await page.getByRole("button", { name: new RegExp(`^${template}`) }).click();
  await page.waitForURL("**/content");
  return page.url().split("/").at(-2);
}

/** With `warning`, that has to be shown and confirmed first. */
export async function publish(page, warning?) {
  await button(page, "Publish").click();
  if (warning) {
    await expect(page.getByRole("dialog")).toContainText(warning);
    await button(page, "Publish anyway").click();
  }
  await expect(page.getByText("Players have this version.")).toBeVisible();
}

/** Fills in the dialog that is open, by label, and saves it. */
export async function saveDialog(page, submit, values) {
  const dialog = page.getByRole("dialog");
  for (const [label, value] of Object.entries(values)) {
    if (await field(dialog, label).evaluate(({ tagName }) => tagName === "SELECT"))
      await choose(dialog, label, value);
    else await field(dialog, label).fill(value);
  }
  await button(dialog, submit).click();
  await expect(dialog).toBeHidden();
}
