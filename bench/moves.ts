import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Server } from "@/lib/testing/server";
import { prizeQuiz } from "@/lib/testing/documents";
import { type Line, type Rig, share, whole } from "./line";
import { answer, CLIENTS, perSecond, takeSeats } from "./load";

const PLAYERS = 1500;
const MOVES = 20;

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

export async function* moves(rig: Rig): AsyncIterable<Line> {
  const floor = await pgbenchRate(rig);
  yield ["pgbench: a read and a durable update", `${whole(floor)} a second`];
  const onPostgres = await moveRate(rig.server);
  yield [
    "Stored moves on PostgreSQL",
    `${whole(onPostgres)} a second`,
    share(onPostgres, floor, "pgbench"),
  ];
  const embedded = await Server.start();
  const onEmbedded = await moveRate(embedded).finally(() => embedded.stop());
  yield [
    "Stored moves on the embedded database",
    `${whole(onEmbedded)} a second`,
    share(onEmbedded, floor, "pgbench"),
  ];
}
