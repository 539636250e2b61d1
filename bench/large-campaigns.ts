import { setTimeout as sleep } from "node:timers/promises";
import { quantile } from "d3-array";
import { prize, prizeQuiz } from "@/lib/testing/documents";
import { API_KEY, type Server, unique } from "@/lib/testing/server";
import { StaffClient } from "@/lib/testing/staff";
import { copyAttempts } from "./copies";
import { timePages } from "./dashboard";
import { type Line, share, smallAndLarge, whole } from "./line";
import { answer, msEach, takeSeat, takeSeats } from "./load";
import { type Rig, watched, withServer } from "./rig";

const QUESTIONS = 5;
const MODELS = 200;

async function publish(server: Server): Promise<string> {
  const codes = unique("codes");
  await server.put(`/promotions/${codes}`, {
    name: "Codes",
    type: "codes",
    codes: Array.from({ length: 50_000 }, (_, index) => `CODE-${index}`),
  });
  return server.publish({
    players: "token",
    leaderboard: true,
    rounds: [{ id: "r1", game: prizeQuiz(QUESTIONS) }],
    prizes: [prize("code", codes, { minCorrect: 0 }), prize("top", codes, { ranks: [1, 10] })],
  });
}

/** The mean time of a play that wins, one at a time. */
async function winningPlay(server: Server, slug: string): Promise<number> {
  const seats = await takeSeats(server, slug, MODELS);
  return msEach(server, MODELS, async (send, index) => {
    if (!(await answer(send, seats[index]!, QUESTIONS)).includes('"prize":"code"'))
      throw new Error("A play did not win.");
  });
}

/** Grows the campaign to this many attempts, and returns the seconds that Insights then needs to count them. */
async function grow({ sql }: Rig, server: Server, slug: string, attempts: number): Promise<number> {
  await copyAttempts(sql, slug, attempts);
  const began = performance.now();
  let insights;
  while (!(insights = await server.get(`/campaigns/${slug}/insights`)).complete);
  if (insights.plays !== attempts)
    throw new Error(`Insights counted ${insights.plays} of ${attempts} plays.`);
  return (performance.now() - began) / 1000;
}

/** Does `work` while someone plays, and tells how it went for both. */
async function besidePlay(
  server: Server,
  work: () => Promise<unknown>,
): Promise<{ seconds: number; figure: string }> {
  const slug = await server.publish({
    players: "token",
    rounds: [{ id: "r1", game: prizeQuiz(QUESTIONS) }],
  });
  const waits: number[] = [];
  let working = true;
  const playing = msEach(server, 1, async (send) => {
    for (; working; await sleep(50)) {
      const began = performance.now();
      await answer(send, await takeSeat(send, slug), QUESTIONS);
      waits.push((performance.now() - began) / (QUESTIONS + 2));
    }
  });
  const { seconds, growth } = await watched(server, work).finally(() => (working = false));
  await playing;
  return {
    seconds,
    figure: `${seconds.toFixed(1)} s, server +${whole(growth)} MB, a player's request ${whole(quantile(waits, 0.99)!)} ms`,
  };
}

async function download({ url }: Server, slug: string, file: string): Promise<void> {
  const reply = await fetch(`${url}/api/v1/campaigns/${slug}/${file}`, {
    headers: { authorization: `Bearer ${API_KEY}` },
  });
  if (!reply.ok) throw new Error(`${file} answered ${reply.status}.`);
  await reply.body!.pipeTo(new WritableStream());
}

/** As the dashboard does it: the file is read, and then the list is saved. */
async function importCodes(staff: StaffClient, count: number): Promise<void> {
  const body = Array.from({ length: count }, (_, index) =>
    (((index + 1) * 2_654_435_761) % 2 ** 40).toString(36).padStart(12, "0"),
  ).join("\r\n");
  const { items } = await (
    await staff.fetch("/dashboard/read?as=list", { method: "POST", body })
  ).json();
  const input = { key: unique("codes"), name: "Imported", type: "codes", codes: items };
  const reply = await staff.fetch("/dashboard/promotions/save", {
    method: "POST",
    body: JSON.stringify(input),
  });
  if (!(await reply.text()).includes(`"left":${count}`))
    throw new Error("Not every code was imported.");
}

async function* measure(rig: Rig, server: Server): AsyncIterable<Line> {
  const staff = await StaffClient.signIn(server);
  const slug = await publish(server);
  await winningPlay(server, slug);
  const [{ playerId }] = (await server.get(`/campaigns/${slug}/activity`)).rows;

  await grow(rig, server, slug, 1000);
  await timePages(server, staff, slug, playerId);
  const [fewPages, fewPlay] = [
    await timePages(server, staff, slug, playerId),
    await winningPlay(server, slug),
  ];

  await grow(rig, server, slug, 100_000);
  const tenth = await besidePlay(server, () => download(server, slug, "activity.csv"));
  yield ["Activity as CSV, 100,000 attempts", tenth.figure];
  for (const file of ["activity.xlsx", "participants.csv", "winners.csv", "answers.csv"]) {
    const { seconds, figure } = await besidePlay(server, () => download(server, slug, file));
    yield [`${file}, 100,000 attempts`, figure, share(seconds, tenth.seconds, "Activity as CSV")];
  }
  const tenthPages = await timePages(server, staff, slug, playerId);

  yield [
    "Counting a backlog of 900,000 attempts for Insights",
    `${whole(await grow(rig, server, slug, 1_000_000))} s`,
  ];
  const all = await besidePlay(server, () => download(server, slug, "activity.csv"));
  yield [
    "Activity as CSV, 1,000,000 attempts",
    all.figure,
    share(all.seconds, tenth.seconds, "a tenth of them"),
  ];
  const manyPages = await timePages(server, staff, slug, playerId);
  yield smallAndLarge(
    "A winning play, 1,000 → 1,000,000 attempts",
    [fewPlay, await winningPlay(server, slug)],
    "ms",
  );
  yield smallAndLarge(
    "Insights, 100,000 → 1,000,000 attempts",
    [tenthPages, manyPages].map((times) => times.get("[campaign]/insights")!),
    "ms",
  );
  for (const [name, ms] of fewPages)
    yield smallAndLarge(
      `Dashboard, 1,000 → 1,000,000: \`${name}\``,
      [ms, manyPages.get(name)!],
      "ms",
    );

  const few = await besidePlay(server, () => importCodes(staff, 100_000));
  yield ["Importing 100,000 codes", few.figure];
  const many = await besidePlay(server, () => importCodes(staff, 1_000_000));
  yield [
    "Importing 1,000,000 codes",
    many.figure,
    share(many.seconds, few.seconds, "a tenth of them"),
  ];
}

export const largeCampaigns = (rig: Rig): AsyncIterable<Line> =>
  withServer(rig, (server) => measure(rig, server));
