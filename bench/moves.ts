import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { prizeQuiz, quiz } from "@/lib/testing/documents";
import type { Server } from "@/lib/testing/server";
import { copyAttempts } from "./copies";
import { type Line, share, whole } from "./line";
import { answer, CLIENTS, perSecond, takeSeats } from "./load";
import { type Rig, withServer } from "./rig";

const PLAYERS = 1500;
const MOVES = 20;
const FINISHES = 6000;

/** One read and one durable update, with no server in between. */
async function pgbenchRate({ postgres, sql }: Rig): Promise<number> {
  await sql`create table floor as select id, 0 as version, repeat('x', 300) as state from generate_series(1, 5000) as id`;
  await sql`alter table floor add primary key (id)`;
  const input =
    "\\set id random(1, 5000)\nselect * from floor where id = :id;\nupdate floor set version = version + 1 where id = :id;\n";
  const report = execFileSync(
    join(postgres.binaries, "pgbench"),
    [
      "--no-vacuum",
      "--protocol=prepared",
      `--client=${CLIENTS}`,
      "--time=5",
      "--file=-",
      postgres.url,
    ],
    { input, stdio: "pipe" },
  );
  return Number(/tps = ([\d.]+)/.exec(String(report))![1]);
}

async function moveRate(server: Server): Promise<number> {
  const seats = await takeSeats(
    server,
    await server.publish({ players: "token", rounds: [{ id: "r1", game: prizeQuiz(MOVES + 1) }] }),
    PLAYERS,
  );
  return (
    MOVES * (await perSecond(server, PLAYERS, (send, index) => answer(send, seats[index]!, MOVES)))
  );
}

async function* onBoard({ sql }: Rig, server: Server): AsyncIterable<[string, number]> {
  const slug = await server.publish({
    players: "token",
    rounds: [{ id: "r1", game: quiz(1, { totalSeconds: 300 }) }],
  });
  async function finish(): Promise<{ rate: number; passes: string[] }> {
    const seats = await takeSeats(server, slug, FINISHES);
    const rate = await perSecond(server, FINISHES, (send, index) => answer(send, seats[index]!, 1));
    return { rate, passes: seats.map(({ pass }) => pass) };
  }
  await finish();
  await copyAttempts(sql, slug, 100_000);
  while (!(await server.get(`/campaigns/${slug}/insights`)).complete);
  await server.call(
    "GET",
    `/play/${slug}/leaderboard`,
    undefined,
    (await takeSeats(server, slug, 1))[0]!.pass,
  );
  const { rate, passes } = await finish();
  yield ["Finishes with their rank among 100,000", rate];
  yield [
    "The top ten and one's own rank among 100,000",
    await perSecond(server, 20_000, (send, index) =>
      send(`/api/v1/play/${slug}/leaderboard`, { pass: passes[index % FINISHES] }),
    ),
  ];
}

async function* rates(server: Server, name: string, rig?: Rig): AsyncIterable<[string, number]> {
  await moveRate(server);
  yield [`Stored moves on ${name}`, await moveRate(server)];
  if (rig) yield* onBoard(rig, server);
  await (await fetch(`${server.url}/play/demo`)).text();
  await moveRate(server);
  yield [`Stored moves on ${name}, once a page has been served`, await moveRate(server)];
}

export async function* moves(rig: Rig): AsyncIterable<Line> {
  const floor = await pgbenchRate(rig);
  yield ["pgbench: a read and a durable update", `${whole(floor)} a second`];
  for (const [name, database] of [
    ["PostgreSQL", rig],
    ["the embedded database", undefined],
  ] as const) {
    for await (const [what, rate] of withServer(database, (server) =>
      rates(server, name, database),
    ))
      yield [what, `${whole(rate)} a second`, share(rate, floor, "pgbench")];
  }
}
