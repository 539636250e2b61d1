import { execSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { quiz } from "@/lib/testing/documents";
import { finishedAt, listedMatch, otherServer } from "@/lib/testing/loopback";
import { scratchFolder } from "@/lib/testing/postgres";
import { tokenFor, unique } from "@/lib/testing/server";
import { choose, field, newCampaign, openTab, publish, saveDialog } from "./dashboard";
import { button, expect, expectAccessible, test } from "./fixtures";

test.setTimeout(240_000);

/** Starts the first round through the API, and resolves with a function that makes moves. */
async function customer(server, slug, account, round = "round-1") {
  const { pass } = await server.call("POST", `/play/${slug}/join`, { token: tokenFor(account) });
  let attempt = await server.call("POST", `/play/${slug}/rounds/${round}/start`, undefined, pass);
  return async (moveFor) =>
    (attempt = await server.call(
      "POST",
      `/attempts/${attempt.id}/moves`,
      { seq: attempt.seq, move: moveFor(attempt.view) },
      pass,
    ));
}

async function beginCampaign(staff, server, kind) {
  const slug = await newCampaign(staff, server, "Blank campaign");
  await openTab(staff, "Settings");
  await choose(staff, "Players", "Your customers, by a signed token");
  await openTab(staff, "Game");
  await button(staff, "Show all 17").click();
  await staff.getByRole("button", { name: new RegExp(`^${kind}`) }).click();
  await expect(staff.getByText(`${kind} has replaced`)).toBeVisible();
  return slug;
}

async function addPrize(staff, name, way) {
  await openTab(staff, "Prizes");
  await button(staff, "Add prize").click();
  await button(staff, "New promotion").click();
  await saveDialog(staff, "Save promotion", { Name: name, Codes: "POOL-1\nPOOL-2" });
  await choose(staff, "Won by", way);
}

async function finalise(staff) {
  await button(staff, "Finalise").click();
  await saveDialog(staff, "Give the prizes", {});
  await expect(staff.getByText("Finalised", { exact: true })).toBeVisible();
}

test("a league of three matchdays: fixtures from a feed, a postponed match, a corrected result, and a pool that pays once", async ({
  staff,
  phone,
  server,
}) => {
  const [feed, pool, fan, rival] = ["Premier", "Pool", unique("fan"), unique("rival")];
  const [tomorrow, yesterday] = [1, -1].map((days) =>
    new Date(Date.now() + days * 86_400_000).toISOString(),
  );
  const teams = [
    ["Reds", "Blues"],
    ["Greens", "Whites"],
    ["Golds", "Greys"],
  ];
  let news = [{}, {}];
  const provider = await otherServer((response) =>
    response.end(
      JSON.stringify({
        matches: teams.map(([home, away], id) =>
          listedMatch(id, home, away, tomorrow, { matchday: id + 1, ...news[id] }),
        ),
      }),
    ),
  );

  await staff.goto(`${server.url}/dashboard/feeds`);
  await button(staff, "New feed").click();
  await saveDialog(staff, "Save feed", { Name: feed, Address: provider.url, "API key": "key" });
  const slug = await beginCampaign(staff, server, "Prediction");
  await openTab(staff, "Questions");
  for (const index of teams.keys()) {
    await button(staff, "Add a matchday").click();
    await choose(staff, "Feed", feed);
    await field(staff, "Matchday").selectOption({ index });
    if (index === 0) await expectAccessible(staff);
    await saveDialog(staff, "Add 1 question", {});
  }
  await addPrize(staff, pool, "Final rank");
  await publish(staff);

  await phone.goto(`${server.url}/play/${slug}?token=${tokenFor(fan)}`, {
    waitUntil: "networkidle",
  });
  await button(phone, "Start").click();
  for (const team of ["Blues", "Greens", "Golds"])
    await Promise.all([
      phone.waitForResponse("**/moves"),
      phone.getByRole("button", { name: team }).click(),
    ]);
  await (
    await customer(server, slug, rival)
  )(({ questions }) => ({ type: "predict", question: questions[0].id, option: "home" }));

  async function report(...latest) {
    news = latest;
    await staff.goto(`${server.url}/dashboard/feeds`);
    await Promise.all([
      staff.waitForResponse((response) =>
        response.request().postData()?.includes(feed.toLowerCase()),
      ),
      button(staff.getByRole("row", { name: feed }), "Read now").click(),
    ]);
    await staff.goto(`${server.url}/dashboard/campaigns/${slug}/results`);
  }
  const leader = staff.getByRole("region", { name: "Leaderboard" }).getByRole("row").nth(1);
  await report({ utcDate: yesterday, ...finishedAt(2, 1) }, { status: "POSTPONED" });
  await expect(leader).toContainText(rival);
  await expect(button(staff, "Finalise")).toBeDisabled();
  await report(
    { utcDate: yesterday, ...finishedAt(1, 2) },
    { status: "POSTPONED" },
    { utcDate: yesterday, ...finishedAt(3, 0) },
  );
  await expect(leader).toContainText(new RegExp(`${fan}.*20$`));

  await button(
    staff.getByRole("listitem").filter({ hasText: "Match postponed" }),
    "Resolve",
  ).click();
  await field(staff, "Cancel the question").check();
  await button(staff, "Preview").click();
  await button(staff, "Apply").click();
  await expect(staff.getByRole("region", { name: "Winners" })).toContainText(fan);
  await finalise(staff);
  await expectAccessible(staff);
  expect((await server.call("POST", `/campaigns/${slug}/finalise`)).awards).toMatchObject([
    { player: fan, rank: 1 },
  ]);
  expect((await server.get(`/promotions/${pool.toLowerCase()}`)).awarded).toBe(1);

  await phone.reload({ waitUntil: "networkidle" });
  await button(phone, "Accept").click();
  await expect(phone.locator(".pb-award code")).toHaveText(/POOL-\d/);
  await button(phone, "See my picks").click();
  await expect(phone.locator(".pb-game")).toContainText("50%");
  provider.close();
});

test("a wrong key is mended through its preview", async ({ staff, server }) => {
  const slug = await server.publish({
    players: "token",
    rounds: [{ id: "round-1", game: quiz(1) }],
  });
  const [wronged, lucky] = ["wronged", "lucky"].map(unique);
  for (const [account, option] of [
    [wronged, 1],
    [lucky, 0],
  ])
    await (
      await customer(server, slug, account)
    )(() => ({ type: "answer", question: 0, option }));
  const scores = async () =>
    (await server.get(`/campaigns/${slug}/activity`)).rows.map(({ score }) => score);

  await staff.goto(`${server.url}/dashboard/campaigns/${slug}/results`);
  await button(staff, "Correct").click();
  await field(staff, "Yes").uncheck();
  await field(staff, "No").check();
  await button(staff, "Preview").click();
  await expect(staff.getByRole("dialog")).toContainText(
    "Scores that would change: 2. Up: 1. Down: 1.",
  );
  expect(await scores()).toEqual([100, 0]);
  await button(staff, "Apply").click();
  await expect(
    staff.getByRole("region", { name: "Leaderboard" }).getByRole("row").nth(1),
  ).toContainText(wronged);
  expect(await scores()).toEqual([0, 100]);
  await openTab(staff, "Questions");
  await expect(field(staff, "Option 2 is right")).toBeChecked();
});

test("a contest runs from the editor to a draw among the right entries, which anyone can compute again", async ({
  staff,
  phone,
  server,
}) => {
  const slug = await beginCampaign(staff, server, "Self-paced quiz");
  await staff.getByRole("switch", { name: /contest/i }).check();
  await openTab(staff, "Questions");
  await button(staff, "Paste many").click();
  await saveDialog(staff, "Add 1 question", { Questions: "Is it?\n*Yes\nNo" });
  await addPrize(staff, unique("Draw"), "Prize draw");
  await choose(staff, "An entry needs", "Solving the puzzle");
  await openTab(staff, "Rounds");
  await field(staff, "Ends").fill("2999-01-01");
  await publish(staff);

  const entrants = Array.from({ length: 6 }, (_, index) => unique(index < 4 ? "right" : "wrong"));
  for (const account of entrants) {
    const move = await customer(server, slug, account);
    await move(({ questions }) => ({
      type: "answer",
      question: 0,
      option: questions[0].options.findIndex(
        ({ text }) => text === (account.startsWith("right") ? "Yes" : "No"),
      ),
    }));
    expect((await move(() => ({ type: "submit" }))).result).toEqual({ withheld: true });
  }
  await phone.goto(`${server.url}/play/${slug}/draw`);
  await expect(phone.getByText("Not drawn yet.")).toBeVisible();

  await openTab(staff, "Rounds");
  await field(staff, "Ends").fill("2020-01-01");
  await publish(staff, "This shortens");
  await openTab(staff, "Results");
  await finalise(staff);
  await expect(staff.getByRole("region", { name: "Winners" }).getByRole("link")).toHaveText(
    /^right-/,
  );

  await phone.reload();
  await expectAccessible(phone);
  const [download] = await Promise.all([
    phone.waitForEvent("download"),
    phone.getByRole("link", { name: "Download all entries (4)" }).click(),
  ]);
  const cwd = scratchFolder();
  copyFileSync(await download.path(), join(cwd, "entries.txt"));
  const computed = execSync(await phone.locator("code").last().innerText(), {
    cwd,
    encoding: "utf8",
  });
  expect(computed.trim().split("\n")).toEqual(await phone.locator("li code").allInnerTexts());
});
