import { prizeQuiz, quiz } from "@/lib/testing/documents";
import type { Server } from "@/lib/testing/server";
import { type Line, share, whole } from "./line";
import { answer, perSecond, type Send, takeSeat } from "./load";
import { openPage, pressStart } from "./pages";
import { cpuEach, type Rig, withServer } from "./rig";

const QUESTIONS = 10;
const PLAYS = 600;

/** Welcome, Start, the moves and Thank You: all that a browser asks for but static files. */
async function playThroughPages(send: Send, slug: string): Promise<void> {
  const page = await openPage(send, slug);
  const seat = await pressStart(send, page);
  await answer(send, seat, QUESTIONS);
  if (!(await page.act(send, { attempt: seat.id })).includes('"status":"finished"'))
    throw new Error("A play did not finish.");
}

async function* measure(server: Server): AsyncIterable<Line> {
  async function timed(
    count: number,
    job: (send: Send) => Promise<unknown>,
  ): Promise<{ cpu: number; figure: string }> {
    await perSecond(server, count / 3, job);
    let rate = 0;
    const cpu = await cpuEach(
      server,
      count,
      async () => (rate = await perSecond(server, count, job)),
    );
    return { cpu, figure: `${whole(rate)} a second, ${cpu.toFixed(2)} ms of CPU each` };
  }
  const slug = await server.publish({
    players: "token",
    rounds: [{ id: "r1", game: prizeQuiz(QUESTIONS) }],
  });
  const api = await timed(PLAYS, async (send) =>
    answer(send, await takeSeat(send, slug), QUESTIONS),
  );
  yield ["Ten-question plays through the API", api.figure];
  const pages = await timed(PLAYS, (send) => playThroughPages(send, slug));
  yield [
    "Ten-question plays through the pages",
    pages.figure,
    share(pages.cpu, api.cpu, "the API's CPU"),
  ];

  const open = await server.publish({ rounds: [{ id: "r1", game: quiz(QUESTIONS) }] });
  const own = await timed(PLAYS, (send) => openPage(send, slug));
  yield ["Landing page with a token, rendered for its visitor", own.figure];
  const shared = await timed(30 * PLAYS, (send) => send(`/play/${open}?utm_source=push`));
  yield ["Landing page without one, shared", shared.figure, share(shared.cpu, own.cpu, "that CPU")];
}

export const plays = (rig: Rig): AsyncIterable<Line> => withServer(rig, measure, { metered: true });
