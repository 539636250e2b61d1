import { marketQuestion } from "@/lib/games/prediction/markets";
import { button, expect, expectAccessible, PHONE, test } from "../fixtures";

function about(id, market, home, seconds = 3600) {
  const event = {
    home,
    away: "Blues",
    startsAt: new Date(Date.now() + seconds * 1000).toISOString(),
  };
  return { id, ...marketQuestion({ market }, event, "en") };
}
const round = (...questions) => ({ kind: "prediction", questions });
const resolved = (question, right) => ({
  ...question,
  options: question.options.map((option) => ({ ...option, correct: option.id === right })),
});
const republish = (server, slug, game) =>
  server.put(`/campaigns/${slug}`, { name: "Test", rounds: [{ id: "r1", game }] });

async function comeBack(page) {
  await page.reload({ waitUntil: "networkidle" });
  await page.locator("button[name=start]").click();
}

const picked = (page) => page.getByRole("button", { pressed: true });

test("picks are saved as they are made, can be changed, and are there after a reload", async ({
  phone,
  play,
}) => {
  await play(phone, round(about("a", "winner", "Reds"), about("b", "exact-score", "Greens")));
  await button(phone, "Reds").click();
  await button(phone, "Draw").press("Space");
  await button(phone, "2–1").click();
  await expect(phone.getByText("Saved. You can still change it.")).toHaveCount(2);
  await expect(phone.getByText("Picked: 2 of 2")).toBeVisible();
  await expectAccessible(phone);
  await comeBack(phone);
  await expect(picked(phone)).toHaveText(["Draw", "2–1"]);
});

test("a question locks on screen at kick-off, then shows the crowd, then the result", async ({
  phone,
  play,
  server,
}) => {
  const b = about("b", "odd-even", "Greens");
  const slug = await play(phone, round(about("a", "winner", "Reds"), b));
  const winner = phone.getByRole("group", { name: "Who wins?" });
  await button(phone, "Reds").click();
  await expect(winner).toContainText("Saved.");
  // The kick-off is brought near only once the pick is safe.
  const a = about("a", "winner", "Reds", 6);
  await republish(server, slug, round(a, b));
  await comeBack(phone);
  await expect(winner).toContainText("Locked.", { timeout: 15_000 });
  await expect(winner.getByRole("button")).toHaveCount(0);

  await button(phone, "Odd").click();
  await expect(winner.getByRole("listitem").first()).toContainText(/Your pick.*100% of players/);
  await republish(server, slug, round(resolved(a, "home"), b));
  await comeBack(phone);
  await expect(winner).toContainText("You called it! +10");
  await expect(phone.locator(".pb-score")).toHaveText("10 pts");
  await expectAccessible(phone);
});

test("a pick that comes after the result is taken back", async ({ phone, play, server }) => {
  const [a, b] = [about("a", "winner", "Reds"), about("b", "odd-even", "Greens")];
  const slug = await play(phone, round(a, b));
  await republish(server, slug, round(resolved(a, "home"), b));
  await button(phone, "Reds").click();
  await expect(phone.getByText("That pick was not saved.")).toBeVisible();
  await expect(picked(phone)).toHaveCount(0);
});

test("it plays without scripts", async ({ device, play }) => {
  const phone = await device({ ...PHONE, javaScriptEnabled: false });
  await play(phone, round(about("a", "winner", "Reds")));
  await button(phone, "Draw").click();
  await expect(picked(phone)).toHaveText("Draw");
});

test("staff add a match with its markets, in the campaign's time zone", async ({
  staff,
  server,
}) => {
  const game = round(about("a", "odd-even", "Greens"));
  const slug = await server.publish({ timezone: "Europe/Berlin", rounds: [{ id: "r1", game }] });
  await staff.goto(`${server.url}/dashboard/campaigns/${slug}/content`, {
    waitUntil: "networkidle",
  });
  await button(staff, "Add a match").click();
  await staff.getByLabel("Home team").fill("Reds");
  await staff.getByLabel("Away team").fill("Whites");
  await staff.getByLabel("Total goals").check();
  await staff.getByLabel("Start", { exact: true }).fill("2020-07-01T20:45");
  await expect(button(staff, "Add 2 questions")).toBeDisabled();
  await staff.getByLabel("Start", { exact: true }).fill("2099-07-01T20:45");
  await button(staff, "Add 2 questions").click();

  await button(staff, "Edit match").last().click();
  await staff.getByLabel("Start", { exact: true }).fill("2099-12-01T18:30");
  await button(staff, "Save match").click();
  await expect(staff.getByText("Reds v Whites, Tue 1 Dec 2099, 18:30")).toHaveCount(2);
  await expectAccessible(staff);
});
