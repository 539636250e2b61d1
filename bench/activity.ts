import { prize, prizeQuiz } from "@/lib/testing/documents";
import { OWNER, type Server, unique } from "@/lib/testing/server";
import { copyAttempt } from "./crowd";
import { type Line, type Rig, share, whole } from "./line";
import { answer, msEach, takeSeats } from "./load";

const FINISHES = 200;

async function signIn({ url }: Server): Promise<string> {
  const cookiesOf = ({ headers }: Response): string =>
    headers
      .getSetCookie()
      .map((cookie) => cookie.split(";")[0])
      .join("; ");
  const csrf = await fetch(`${url}/api/auth/csrf`);
  const body = new URLSearchParams({ ...OWNER, ...(await csrf.json()) });
  return cookiesOf(
    await fetch(`${url}/api/auth/callback/credentials`, {
      method: "POST",
      body,
      headers: { cookie: cookiesOf(csrf) },
      redirect: "manual",
    }),
  );
}

async function measure(
  { server, sql }: Rig,
  attempts: number,
): Promise<{ finish: number; page: number }> {
  const codes = unique("codes");
  await server.put(`/promotions/${codes}`, {
    name: "Codes",
    type: "codes",
    codes: Array.from({ length: 10_000 }, (_, index) => `CODE-${index}`),
  });
  const slug = await server.publish({
    players: "token",
    rounds: [{ id: "r1", game: prizeQuiz(1) }],
    prizes: [prize("code", codes, { minCorrect: 0 })],
  });
  const warming = await takeSeats(server, slug, FINISHES);
  await msEach(server, FINISHES, (send, index) => answer(send, warming[index]!, 1));
  await copyAttempt(sql, warming[0]!.id, attempts - FINISHES);

  const seats = await takeSeats(server, slug, FINISHES);
  const finish = await msEach(server, FINISHES, async (send, index) => {
    if (!(await answer(send, seats[index]!, 1)).includes('"prize":"code"'))
      throw new Error("A finish did not win.");
  });
  const headers = { cookie: await signIn(server) };
  const openPage = (count: number): Promise<number> =>
    msEach(server, count, (send) => send(`/dashboard/campaigns/${slug}/activity`, { headers }));
  await openPage(30);
  return { finish, page: await openPage(30) };
}

export async function* activity(rig: Rig): AsyncIterable<Line> {
  const [few, many] = [1000, 1_000_000];
  const [small, large] = [await measure(rig, few), await measure(rig, many)];
  for (const [key, what] of [
    ["finish", "A winning finish"],
    ["page", "The Activity page"],
  ] as const) {
    yield [`${what}, ${whole(few)} attempts`, `${small[key].toFixed(1)} ms`];
    yield [
      `${what}, ${whole(many)} attempts`,
      `${large[key].toFixed(1)} ms`,
      share(large[key], small[key], "the small"),
    ];
  }
}
