import { unique } from "@/lib/testing/server";
import { field } from "./dashboard";
import { button, expect, test } from "./fixtures";

const SHEET = "Question;A;B;Right answer\nWhich bean makes coffee?;Arabica;Broad;A\n";
const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" width="120" height="40"><rect width="120" height="40" fill="gold"/></svg>';

test("a marketer with a spreadsheet and a logo has a branded quiz with a prize live in at most 15 clicks", async ({
  staff,
  phone,
  server,
}) => {
  const [name, prize] = [unique("Coffee quiz"), unique("Free espresso")];
  let clicks = 0;
  const click = (control) => (clicks++, control.click());
  const link = (name) => staff.getByRole("link", { name, exact: true });
  async function pickFile(control, name, text) {
    const [chooser] = await Promise.all([staff.waitForEvent("filechooser"), click(control)]);
    await chooser.setFiles({ name, mimeType: "", buffer: Buffer.from(text) });
  }

  await staff.goto(`${server.url}/dashboard`, { waitUntil: "networkidle" });
  await click(link("New campaign"));
  await click(staff.getByRole("button", { name: /^Blank campaign/ }));
  await click(button(staff, "Import"));
  await pickFile(field(staff, "File"), "questions.csv", SHEET);
  await click(button(staff, "Add 1 question"));
  await click(field(staff, "Campaign name"));
  await field(staff, "Campaign name").fill(name);

  await click(link("Design"));
  await pickFile(field(staff, "Logo"), "logo.svg", LOGO);
  await expect(staff.frameLocator("iframe").locator(".pb-logo")).toBeVisible();

  await click(link("Prizes"));
  await click(button(staff, "Add prize"));
  await click(button(staff, "New promotion"));
  await expect(field(staff.getByRole("dialog"), "Name")).toBeFocused();
  await staff.keyboard.type(prize);
  await click(field(staff, "Shared code"));
  await staff.keyboard.type("ESPRESSO");
  await click(button(staff, "Save promotion"));
  await expect(staff.getByText(`Players with 1 or more right win ${prize}`)).toBeVisible();
  await click(button(staff, "Publish"));
  await expect(staff.getByText("Players have this version.")).toBeVisible();
  expect(clicks).toBeLessThanOrEqual(15);

  await phone.goto(await field(staff, "Link to the game").inputValue(), {
    waitUntil: "networkidle",
  });
  await expect(phone.getByRole("heading", { name })).toBeVisible();
  await expect(phone.locator(".pb-logo")).toBeVisible();
  for (const label of ["Start", "Arabica", "Accept"]) await button(phone, label).click();
  await expect(phone.locator(".pb-award code")).toHaveText("ESPRESSO");
});
