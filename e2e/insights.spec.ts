import { readFileSync } from "node:fs";
import { readXlsx } from "hucre/xlsx";
import { DateTime } from "luxon";
import { yesNoQuestions } from "@/lib/games/testing/questions";
import { prize } from "@/lib/testing/documents";
import { tokenFor, unique } from "@/lib/testing/server";
import { StaffClient } from "@/lib/testing/staff";
import { choose, field, openTab, saveDialog } from "./dashboard";
import { button, DESKTOP, expect, expectAccessible, PHONE, signIn, test } from "./fixtures";

/** Where it is now past noon and before one, so that no play falls into another day. */
const offset = 12 - new Date().getUTCHours();
const timezone = `Etc/GMT${offset > 0 ? "-" : "+"}${Math.abs(offset)}`;

test("an analyst reads each figure of five plays, finds the question that loses most players, and exports the winners", async ({
  server,
  device,
}) => {
  const [vip, codes] = [unique("vip"), unique("codes")];
  await server.put(`/segments/${vip}`, { name: "VIP", members: ["001"] });
  await server.put(`/promotions/${codes}`, {
    name: "Vouchers",
    type: "codes",
    codes: [..."ABCDE"],
  });
  const slug = await server.publish({
    timezone,
    players: "token",
    rounds: [
      {
        id: "r1",
        game: { kind: "prize-quiz", questions: yesNoQuestions(3, { order: 1, seconds: 600 }) },
      },
    ],
    prizes: [
      prize("top", codes, { minCorrect: 3 }, { segment: vip }),
      prize("code", codes, { minCorrect: 2 }),
    ],
  });

  async function visit(customer, source, answers) {
    const userAgent = `Mozilla/5.0 (Linux; Android 14; Phone ${customer}) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36`;
    const phone = await device({ ...PHONE, userAgent });
    const link = `${server.url}/play/${slug}?token=${tokenFor(customer)}${source && `&utm_source=${source}`}`;
    for (const address of [link, link]) await phone.goto(address, { waitUntil: "networkidle" });
    if (answers) await button(phone, "Start").click();
    for (const [index, answer] of (answers ?? []).entries()) {
      await expect(phone.getByText(`Question ${index + 1}?`)).toBeVisible();
      await button(phone, answer).press("Enter");
    }
    if (answers)
      await expect(
        answers.length < 3
          ? phone.getByText(`Question ${answers.length + 1}?`)
          : phone.locator(".pb-panel"),
      ).toBeVisible();
    expect(await phone.context().cookies()).toEqual([]);
    return phone;
  }
  const winner = await visit("001", "Newsletter", ["Yes", "Yes", "Yes"]);
  await button(winner, "Accept").click();
  await expect(winner.locator(".pb-award code")).toBeVisible();
  await visit("002", "newsletter", ["Yes", "No", "Yes"]);
  await visit("003", "", ["No", "No", "Yes"]);
  await visit("004", "poster", ["Yes"]);
  await visit("005", "poster", ["No"]);
  await visit("006", "poster");
  await fetch(`${server.url}/play/${slug}`, { headers: { "user-agent": "Googlebot/2.1" } });

  const email = `${unique("analyst")}@example.com`;
  await (await StaffClient.signIn(server)).hire(email, "analyst");
  const analyst = await device(DESKTOP);
  await signIn(analyst, server, email);
  await expect(
    analyst.getByRole("row").filter({ has: analyst.locator(`a[href*="${slug}"]`) }),
  ).toHaveText(/Live52$/);
  await analyst.locator(`a[href*="${slug}"]`).click();

  const funnel = analyst.getByRole("list", { name: "Funnel" }).getByRole("listitem");
  const rowsOf = (name) =>
    analyst
      .locator(`[role=region][aria-label="${name}"] tbody tr`)
      .evaluateAll((rows) =>
        rows.map(({ cells }) => [...cells].map((cell) => cell.textContent).join(" ")),
      );
  await expect(funnel).toContainText([
    "Opened 6",
    "Started 5 83%",
    "Finished 3 60%",
    "Won 2 67%",
    "Accepted 1 50%",
  ]);
  const today = DateTime.now().setZone(timezone);
  expect(await rowsOf("Plays by day")).toEqual([`${today.toFormat("d MMM")} 5`]);
  const { rows } = await server.get(`/campaigns/${slug}/activity`);
  const hours = rows.map(({ createdAt }) => DateTime.fromISO(createdAt, { zone: timezone }).hour);
  expect(await rowsOf("Plays by hour")).toEqual(
    Array.from(
      { length: 24 },
      (_, hour) =>
        `${String(hour).padStart(2, "0")}:00 ${hours.filter((one) => one === hour).length}`,
    ),
  );
  expect(await rowsOf("Scores")).toEqual(["0 0", "1 1", "2 1", "3 1"]);
  expect(await rowsOf("Stock of Vouchers")).toEqual([`${today.toFormat("d MMM")} 3`]);
  expect(await rowsOf("Sources")).toEqual([
    "poster 3 2 0 0 0",
    "newsletter 2 2 2 2 1",
    "No tag 1 1 1 0 0",
  ]);
  expect(await rowsOf("Segments")).toEqual(["None 4 2 1 0", `${vip} 1 1 1 1`]);
  await expect(analyst.locator(".recharts-bar-rectangle path").first()).toBeVisible();
  await expect(analyst.getByRole("article")).toHaveText([
    /^Question 1\? +Seen by 5 · [\d.]+ s to answerYes 3 \(60%\)No 2 \(40%\)$/,
    /^Question 2\? Loses most players Seen by 5 · [\d.]+ s to answer · 2 stopped here \(40%\)Yes 1 \(20%\)No 2 \(40%\)$/,
    /^Question 3\? +Seen by 3 · [\d.]+ s to answerYes 3 \(100%\)No 0 \(0%\)$/,
  ]);
  await expect(analyst.getByRole("img", { name: "Right" })).toHaveCount(0);
  await expectAccessible(analyst);

  await choose(analyst, "Segment", vip);
  await expect(funnel).toContainText(["Started 1", "Finished 1", "Won 1", "Accepted 1"]);
  await field(analyst, "From").fill(today.plus({ days: 1 }).toISODate());
  await expect(analyst.getByText("Nothing to show")).toBeVisible();

  await openTab(analyst, "Results");
  await button(analyst, "Export").click();
  const [download] = await Promise.all([
    analyst.waitForEvent("download"),
    saveDialog(analyst, "Download", { Format: "Excel" }),
  ]);
  const [sheet] = (await readXlsx(readFileSync(await download.path()))).sheets;
  expect([
    download.suggestedFilename(),
    sheet.rows.map(([customer, , won]) => [customer, won]),
  ]).toEqual([
    `${slug}-winners.xlsx`,
    [
      ["Customer ID", "Prize"],
      ["001", "top"],
      ["002", "code"],
    ],
  ]);
});
