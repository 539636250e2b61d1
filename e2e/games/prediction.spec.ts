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
  await phone.reload();
  await expect(picked(phone)).toHaveText(["Draw", "2–1"]);
});

test("a question locks on screen at kick-off, then shows the crowd, then the result", async ({
  phone,
  play,
  server,
}) => {
  const slug = await play(
    phone,
    round(about("a", "winner", "Reds", 12), about("b", "odd-even", "Greens")),
  );
  const winner = phone.getByRole("group", { name: "Who wins?" });
  await button(phone, "Reds").click();
  await expect(winner).toContainText("Locked.", { timeout: 15_000 });
  await expect(winner.getByRole("button")).toHaveCount(0);

  await button(phone, "Odd").click();
  await expect(winner.getByRole("listitem").first()).toContainText(/Your pick.*100% of players/);
  await server.put(`/campaigns/${slug}/rounds/r1/answers/a`, { correct: ["home"] });
  await phone.reload();
  await expect(winner).toContainText("You called it! +10");
  await expect(phone.locator(".pb-score")).toHaveText("10 pts");
  await expectAccessible(phone);
});

test("a pick that comes after the result is taken back", async ({ phone, play, server }) => {
  const slug = await play(
    phone,
    round(about("a", "winner", "Reds"), about("b", "odd-even", "Greens")),
  );
  await server.put(`/campaigns/${slug}/rounds/r1/answers/a`, { correct: ["home"] });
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
