import { createRequire } from "node:module";
import { prizeQuiz } from "@/lib/testing/documents";
import { tokenFor, unique } from "@/lib/testing/server";
import { type Line, type Rig, share, whole } from "./line";
import { answer, perSecond, type Send, takeSeat } from "./load";

const QUESTIONS = 10;
const PLAYS = 600;

const { encodeReply } = createRequire(import.meta.url)(
  "next/dist/compiled/react-server-dom-turbopack/client.edge",
);

/** Calls the page's action as its scripts do. */
async function act(
  send: Send,
  path: string,
  action: string,
  fields: Record<string, string>,
): Promise<string> {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  const encoded = new Response(await encodeReply([null, form]));
  return send(path, {
    headers: { "next-action": action, "content-type": encoded.headers.get("content-type")! },
    body: Buffer.from(await encoded.arrayBuffer()),
  });
}

/** Welcome, Start, the moves and Thank You: all that a browser asks for but static files. */
async function playThroughPages(send: Send, campaign: string): Promise<void> {
  const path = `/play/${campaign}`;
  const welcome = await send(`${path}?token=${tokenFor(unique("customer"))}`);
  const action = /&quot;id&quot;:&quot;(\w+)/.exec(welcome)![1]!;
  const pass = /name="pass" value="([^"]+)/.exec(welcome)![1]!;
  const id = /"attempt":\{"id":"([^"]+)/.exec(
    await act(send, path, action, { campaign, pass, start: "r1" }),
  )![1]!;
  await answer(send, { id, pass }, QUESTIONS);
  if (
    !(await act(send, path, action, { campaign, pass, attempt: id })).includes(
      '"status":"finished"',
    )
  )
    throw new Error("A play did not finish.");
}

export async function* plays({ server }: Rig): AsyncIterable<Line> {
  const slug = await server.publish({
    players: "token",
    rounds: [{ id: "r1", game: prizeQuiz(QUESTIONS) }],
  });
  const viaApi = await perSecond(server, PLAYS, async (send) =>
    answer(send, await takeSeat(send, slug), QUESTIONS),
  );
  yield ["Ten-question plays through the API", `${whole(viaApi)} a second`];
  await perSecond(server, 100, (send) => playThroughPages(send, slug));
  const viaPages = await perSecond(server, PLAYS, (send) => playThroughPages(send, slug));
  yield [
    "Ten-question plays through the pages",
    `${whole(viaPages)} a second`,
    share(viaPages, viaApi, "the API"),
  ];
}
