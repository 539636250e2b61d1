import type { Server } from "@/lib/testing/server";
import { copyAttempts } from "./copies";
import { type Line, share, whole } from "./line";
import { takeSeats } from "./load";
import { type Rig, watched, withServer } from "./rig";

/** Every player's score changes. */
async function* measure(
  { sql }: Rig,
  server: Server,
  players: number,
): AsyncIterable<{ seconds: number; growth: number }> {
  const options = ["home", "away"].map((id) => ({ id, text: id }));
  const game = { kind: "prediction", questions: [{ id: "q", text: "Who wins?", options }] };
  const slug = await server.publish({
    players: "token",
    endsAt: "2999-01-01",
    rounds: [{ id: "r1", game }],
  });
  const [seat] = await takeSeats(server, slug, 1);
  await server.call(
    "POST",
    `/attempts/${seat!.id}/moves`,
    { seq: 0, move: { type: "predict", question: "q", option: "home" } },
    seat!.pass,
  );
  await copyAttempts(sql, slug, players);
  yield watched(server, async () => {
    const { changed } = await server.put(`/campaigns/${slug}/rounds/r1/answers/q`, {
      correct: ["home"],
    });
    if (changed !== players) throw new Error(`Only ${changed} of ${players} scores changed.`);
  });
}

export async function* resolving(rig: Rig): AsyncIterable<Line> {
  let small;
  for (const players of [10_000, 100_000]) {
    for await (const { seconds, growth } of withServer(rig, (server) =>
      measure(rig, server, players),
    )) {
      yield [
        `Resolving a question, ${whole(players)} players`,
        `${seconds.toFixed(1)} s, server +${whole(growth)} MB`,
        small && share(seconds, small, "the small"),
      ] as Line;
      small = seconds;
    }
  }
}
