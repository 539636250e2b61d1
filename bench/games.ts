import { applyMove } from "@/lib/engine/apply-move";
import { type Game, type GameConfig, type GameMove, isRefusal } from "@/lib/engine/game";
import { seededRandom } from "@/lib/engine/random";
import { examples } from "@/lib/games/examples";
import { gameOf } from "@/lib/games/registry";
import { quiz } from "@/lib/testing/documents";
import type { Server } from "@/lib/testing/server";
import { LARGE } from "./large-games";
import { type Line, share } from "./line";
import { perSecond, takeSeats } from "./load";
import { type OpenPage, openPage, pressStart } from "./pages";
import { cpuEach, type Rig, withServer } from "./rig";

const PAGES = 60;
const PLAYERS = 800;
const NOT_PLAY = ["pause", "resume", "submit", "reveal", "check", "hint", "skip", "open"];

/** A legal first move, taken from those that the kind's property tests try. It ends the game only if all do. */
async function chooser(game: Game, config: GameConfig): Promise<(state: object) => GameMove> {
  const { trial } = await import(`../lib/games/${game.kind}/trial.ts`);
  return (state) => {
    const world = { now: Date.now(), random: seededRandom("bench"), language: "en" as const };
    let last;
    for (const move of trial
      .moves(config, state)
      .filter(({ type }: GameMove) => !NOT_PLAY.includes(type))) {
      const next = applyMove(game, config, state, game.move.parse(move), world);
      if (isRefusal(next)) continue;
      if (!game.isOver(config, next)) return move;
      last = move;
    }
    return last;
  };
}

/** Server CPU for the page, its Start action, a join and start by the API, and a move. */
async function costsOf({ sql }: Rig, server: Server, document: object): Promise<number[]> {
  const slug = await server.publish({
    players: "token",
    endsAt: "2999-01-01",
    rounds: [{ id: "r1", game: document }],
  });
  const config = (await server.get(`/campaigns/${slug}`)).rounds[0].game;
  await perSecond(server, 10, async (send) => pressStart(send, await openPage(send, slug)));

  const pages: OpenPage[] = [];
  const page = await cpuEach(server, PAGES, () =>
    perSecond(server, PAGES, async (send) => pages.push(await openPage(send, slug))),
  );
  const action = await cpuEach(server, PAGES, () =>
    perSecond(server, PAGES, (send, index) => pressStart(send, pages[index]!)),
  );

  let seats: Awaited<ReturnType<typeof takeSeats>> = [];
  const start = await cpuEach(
    server,
    PLAYERS,
    async () => (seats = await takeSeats(server, slug, PLAYERS)),
  );
  const choose = await chooser(gameOf(config.kind), config);
  const rows =
    await sql`select id, state from attempts where id = any(${seats.map(({ id }) => id)}::uuid[])`;
  const bodies = new Map(
    rows.map(({ id, state }) => [id, JSON.stringify({ seq: 0, move: choose(state) })]),
  );
  const moveAll = (from: number): Promise<number> =>
    perSecond(server, PLAYERS / 2, (send, index) => {
      const { id, pass } = seats[from + index]!;
      return send(`/api/v1/attempts/${id}/moves`, { pass, body: bodies.get(id) });
    });
  await moveAll(0);
  return [page, action, start, await cpuEach(server, PLAYERS / 2, () => moveAll(PLAYERS / 2))];
}

export const games = (rig: Rig): AsyncIterable<Line> =>
  withServer(
    rig,
    async function* (server) {
      // The first few thousand requests run before the code has been optimised.
      for (let round = 0; round < 3; round++) await costsOf(rig, server, quiz(2));
      const smallest = await costsOf(rig, server, quiz(2));
      const lineOf = (what: string, costs: number[]): Line => [
        what,
        `${costs.map((ms) => ms.toFixed(ms < 1 ? 2 : 1)).join(" / ")} ms`,
        share(costs[3]!, smallest[3]!, "its move"),
      ];
      yield lineOf(
        "CPU for page / Start action / API join and start / move: a quiz of two",
        smallest,
      ).slice(0, 2) as Line;
      for (const { game: example } of examples) {
        const { title } = gameOf(example.kind);
        yield lineOf(title, await costsOf(rig, server, example));
        const [size, large] = LARGE[example.kind]?.({ ...example }) ?? [];
        if (large) yield lineOf(`${title}, ${size}`, await costsOf(rig, server, large));
      }
    },
    { metered: true },
  );
