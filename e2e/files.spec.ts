import { readFileSync } from "node:fs";
import { tokenFor, unique } from "@/lib/testing/server";
import { quiz } from "@/lib/testing/documents";
import { choose, field, saveDialog } from "./dashboard";
import { button, expect, expectAccessible, test } from "./fixtures";

const file = (name, text) => ({ name, mimeType: "text/csv", buffer: Buffer.from(text) });

test("a long list of codes is read from a sheet, can be cancelled, and is saved with its zeros", async ({
  staff,
  server,
}) => {
  const name = unique("codes");
  const lines = Array.from(
    { length: 150_000 },
    (_, index) => `batch 1;${String(index).padStart(8, "0")}`,
  );
  await staff.goto(`${server.url}/dashboard/promotions`);
  await button(staff, "New promotion").click();
  await field(staff, "Name").fill(name);
  await button(staff, "Import a file").click();
  await field(staff, "File").setInputFiles(
    file("codes.csv", [...lines, lines[0], "batch 1;1.23457E+15"].join("\r\n")),
  );
  await expect(staff.getByText("Several columns could hold the list.")).toBeVisible({
    timeout: 30_000,
  });
  await choose(staff, "The list is in", "Column 2: 00000000");
  await expect(
    staff.getByText("Read: 150,001. Repeats among them, which count once: 1."),
  ).toBeVisible({ timeout: 30_000 });
  await expect(staff.getByRole("list", { name: "Skipped" })).toContainText(
    "Row 150002: A spreadsheet has rounded it",
  );
  await expectAccessible(staff);
  await button(staff, "Add 150,001").click();

  await button(staff, "Save promotion").click();
  await button(staff, "Cancel").click();
  await expect(staff.getByText("It was cancelled.")).toBeVisible();
  await expect(server.get(`/promotions/${name}`)).rejects.toThrow("no such promotion");
  await button(staff, "Save promotion").click();
  await expect(staff.getByRole("row", { name })).toContainText("150,000", { timeout: 60_000 });
});

test("a campaign is exported and imported, and a player's data is exported and erased", async ({
  staff,
  server,
}) => {
  const [name, customer] = [unique("Moved"), unique("customer")];
  const slug = await server.publish({
    name,
    players: "token",
    rounds: [{ id: "r1", game: quiz(2) }],
  });
  const downloaded = async (control) =>
    readFileSync(
      await (await Promise.all([staff.waitForEvent("download"), control.click()]))[0].path(),
    );

  await staff.goto(`${server.url}/dashboard`);
  const archive = await downloaded(button(staff, `Export ${name}`));
  await button(staff, "Import").click();
  await field(staff, "File").setInputFiles(file("half.zip", archive.subarray(0, 200)));
  await expect(staff.getByText("This file is damaged")).toBeVisible();
  await field(staff, "File").setInputFiles(file("whole.zip", archive));
  await expect(staff.getByText("Ready to go. Press Publish.")).toBeVisible();
  await button(staff, "Change the link").click();
  await saveDialog(staff, "Save link", { "Its last part": `${slug}-copy` });
  await expect(field(staff, "Link to the game")).toHaveValue(`${server.url}/play/${slug}-copy`);

  await server.call("POST", `/play/${slug}/join`, { token: tokenFor(customer, { town: "Leeds" }) });
  await staff.getByRole("link", { name: "Players" }).click();
  await staff.getByRole("link", { name: customer }).click();
  expect(
    JSON.parse(await downloaded(staff.getByRole("link", { name: "Export their data" }))),
  ).toMatchObject({
    players: [{ customerId: customer, attributes: { town: "Leeds" } }],
  });
  await button(staff, "Erase…").click();
  await saveDialog(staff, "Erase for ever", {});
  await expect(staff.getByRole("heading", { name: "Erased player" })).toBeVisible();
  await expect(staff.getByText("Leeds")).toBeHidden();
});
