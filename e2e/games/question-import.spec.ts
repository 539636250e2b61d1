import { readFile } from "node:fs/promises";
import { writeXlsx } from "hucre/xlsx";
import { yesNoQuestions } from "@/lib/games/testing/questions";
import { choose, field, publish } from "../dashboard";
import { button, expect, expectAccessible, PHONE, test } from "../fixtures";

async function openImport(staff, server, game) {
  const slug = await server.publish({ rounds: [{ id: "r1", game }] });
  await staff.goto(`${server.url}/dashboard/campaigns/${slug}/content`, {
    waitUntil: "networkidle",
  });
  await button(staff, "Import").click();
  return { slug, dialog: staff.getByRole("dialog") };
}

const drop = (dialog, name, bytes) =>
  field(dialog, "File").setInputFiles({ name, mimeType: "", buffer: Buffer.from(bytes) });

const rightAnswers = (dialog) => dialog.getByRole("img", { name: "Right:" }).locator("+ bdi");

test("a messy sheet is imported once the dialog has asked how its answers count", async ({
  staff,
  server,
}) => {
  const game = { kind: "prize-quiz", questions: yesNoQuestions(1) };
  const { slug, dialog } = await openImport(staff, server, game);
  const rows = [
    ["Autumn quiz"],
    [],
    ["QUESTION", "a", "b", "c", "Correct answer", "Time (sec)", "Why"],
    ["Which dessert is burnt on top?", "Trifle", "Crème brûlée", "Sorbet", 1, 45, "It is sugar."],
    [],
    ["How many legs has a spider?", 6, 10, 8, 2],
    ["Which is the odd one out?", "Oak", "Ash", "Trout", 7],
    ["question 1?", "No", "Yes", null, 1],
  ];
  await drop(dialog, "autumn.xlsx", await writeXlsx({ sheets: [{ name: "Quiz", rows }] }));
  await expect(dialog).toContainText('could mean "Trifle" or "Crème brûlée"');
  await expect(button(dialog, "Add questions")).toBeDisabled();
  await expectAccessible(staff);

  await choose(dialog, "How right answers are given", "By number: the first option is 0");
  await expect(rightAnswers(dialog)).toHaveText(["Crème brûlée", "8", "Yes"]);
  await choose(dialog, 'Column G, "Why"', "The explanation");
  await expect(dialog.getByRole("list", { name: "Skipped" }).getByRole("listitem")).toHaveText([
    /^Row 7: The answer "7" names none/,
  ]);
  await expect(dialog.getByText("Already in the round")).toHaveCount(1);
  await staff.setViewportSize(PHONE.viewport);
  await expectAccessible(staff);

  await button(dialog, "Add 3 questions").click();
  await publish(staff);
  const { questions } = (await server.get(`/campaigns/${slug}`)).rounds[0].game;
  expect(questions.slice(1)).toMatchObject([
    { seconds: 45, explanation: "It is sugar.", options: [{}, { correct: true }, {}] },
    { seconds: 20, options: [{}, {}, { text: "8", correct: true }] },
    { options: [{}, { text: "Yes", correct: true }] },
  ]);
});

test("an outcome quiz takes its own sheet to fill in, which has no key", async ({
  staff,
  server,
}) => {
  const { dialog } = await openImport(staff, server, {
    kind: "outcome-quiz",
    outcomes: [{ title: "Explorer" }],
    questions: yesNoQuestions(1),
  });
  const download = staff.waitForEvent("download");
  await button(dialog, "Get a sheet to fill in").click();
  await drop(dialog, "questions.xlsx", await readFile(await (await download).path()));
  await expect(dialog.getByRole("region", { name: "What was read" })).toHaveText(
    /^1Which planet is the largest\?\s*MarsJupiterVenus$/,
  );
  await button(dialog, "Add 1 question").click();
  await expect(staff.getByText("2 of 2 in play")).toBeVisible();
});

test("a paste that would overfill the round is refused, and one that fits is taken", async ({
  staff,
  server,
}) => {
  const game = { kind: "knowledge-quiz", questions: yesNoQuestions(1) };
  const { slug, dialog } = await openImport(staff, server, game);
  await drop(dialog, "many.txt", "Is it?\n*Yes\nNo\n\n".repeat(10_000));
  await expect(dialog.getByRole("alert")).toContainText("room for 9,999 questions more");
  await expect(button(dialog, "Add 10,000 questions")).toBeDisabled();

  await button(dialog, "Back").click();
  await field(dialog, "Or paste").fill("Question\tA\tB\tAnswer\tSeconds\nRed?\tSky\tBlood\tB\t30");
  await button(dialog, "Preview").click();
  await button(dialog, "Add 1 question").click();
  await publish(staff);
  expect((await server.get(`/campaigns/${slug}`)).rounds[0].game.questions[1].text).toBe("Red?");
});
