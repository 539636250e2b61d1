import { execFileSync } from "node:child_process";
import { Server } from "@/lib/testing/server";
import { copyAttempt } from "./crowd";
import { type Line, type Rig, share, whole } from "./line";
import { takeSeats } from "./load";

const megabytesOf = ({ process: { pid } }: Server): number =>
  Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024;

/** On a server of its own, whose memory has not already grown for something else. Every player's score changes. */
async function measure(
  { server: first, sql }: Rig,
  players: number,
): Promise<{ seconds: number; growth: number }> {
  const options = ["home", "away"].map((id) => ({ id, text: id }));
  const slug = await first.publish({
    players: "token",
    endsAt: "2999-01-01",
    rounds: [
      {
        id: "r1",
        game: { kind: "prediction", questions: [{ id: "q", text: "Who wins?", options }] },
      },
    ],
  });
  const [seat] = await takeSeats(first, slug, 1);
  await first.call(
    "POST",
    `/attempts/${seat!.id}/moves`,
    { seq: 0, move: { type: "predict", question: "q", option: "home" } },
    seat!.pass,
  );
  await copyAttempt(sql, seat!.id, players - 1);

  const server = await Server.start({
    DATABASE_URL: first.env.DATABASE_URL,
    PLAYBOOTH_SECRET: first.env.PLAYBOOTH_SECRET,
  });
  const sizes = [megabytesOf(server)];
  const watch = setInterval(() => sizes.push(megabytesOf(server)), 200);
  try {
    const began = performance.now();
    const { changed } = await server.put(`/campaigns/${slug}/rounds/r1/answers/q`, {
      correct: ["home"],
    });
    if (changed !== players) throw new Error(`Only ${changed} of ${players} scores changed.`);
    return { seconds: (performance.now() - began) / 1000, growth: Math.max(...sizes) - sizes[0]! };
  } finally {
    clearInterval(watch);
    await server.stop();
  }
}

export async function* resolving(rig: Rig): AsyncIterable<Line> {
  const small = await measure(rig, 10_000);
  const large = await measure(rig, 100_000);
  const inWords = ({ seconds, growth }: typeof small): string =>
    `${seconds.toFixed(1)} s, server +${whole(growth)} MB`;
  yield ["Resolving a question, 10,000 players", inWords(small)];
  yield [
    "Resolving a question, 100,000 players",
    inWords(large),
    share(large.seconds, small.seconds, "the small"),
  ];
}
