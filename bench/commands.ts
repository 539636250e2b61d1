import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "es-toolkit";
import { prizeQuiz } from "@/lib/testing/documents";
import { listedMatch } from "@/lib/testing/loopback";
import { scratchFolder } from "@/lib/testing/postgres";
import { commandInBackground, OWNER, type Server } from "@/lib/testing/server";
import { copyAttempts } from "./copies";
import { type Line, smallAndLarge, whole } from "./line";
import { answer, msEach, takeSeat } from "./load";
import { type Rig, withServer } from "./rig";

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

const run = (args: string[], env = {}): Promise<number> =>
  timed(() => commandInBackground(args, env));

const lines = (count: number, line: (index: number) => string): string =>
  range(count).map(line).join("\n");
const asWord = (index: number): string =>
  `WORD${[...index.toString(26)].map((digit) => String.fromCharCode(65 + Number.parseInt(digit, 26))).join("")}`;

function openCrossword(side: number): string {
  const rows = <Cell>(cell: (row: number, col: number) => Cell): Cell[][] =>
    range(side).map((row) => range(side).map((col) => cell(row, col)));
  const numberAt = (row: number, col: number): number =>
    row === 0 ? col + 1 : col === 0 ? side + row : 0;
  return JSON.stringify({
    version: "http://ipuz.org/v2",
    kind: ["http://ipuz.org/crossword#1"],
    dimensions: { width: side, height: side },
    puzzle: rows(numberAt),
    solution: rows((row, col) => String.fromCharCode(65 + ((row * 7 + col) % 26))),
    clues: {
      Across: range(side).map((row) => [numberAt(row, 0), "A clue"]),
      Down: range(side).map((col) => [numberAt(0, col), "A clue"]),
    },
  });
}

async function* offline(folder: string): AsyncIterable<Line> {
  const sudoku = JSON.parse((await commandInBackground(["generate", "sudoku"], {})).stdout).givens;
  const files: [as: string, sizes: number[], write: (size: number) => string][] = [
    [
      "questions",
      [10, 10_000],
      (size) => `Question,A,B,Correct\n${lines(size, (index) => `Question ${index}?,Yes,No,A`)}`,
    ],
    ["crossword", [5, 50], openCrossword],
    ["sudoku", [1, 1000], (size) => lines(size, () => sudoku)],
    [
      "words",
      [10, 10_000],
      (size) => `Word,Clue\n${lines(size, (index) => `${asWord(index)},A clue for it`)}`,
    ],
    ["list", [10, 1_000_000], (size) => lines(size, (index) => `CODE-${index}`)],
    [
      "fixtures",
      [10, 10_000],
      (size) =>
        JSON.stringify({
          matches: range(size).map((id) => listedMatch(id, "Home", "Away", "2030-01-01T12:00:00Z")),
        }),
    ],
  ];
  for (const [as, sizes, write] of files) {
    const seconds = [];
    for (const size of sizes) {
      writeFileSync(join(folder, as), write(size));
      seconds.push(await run(["read", "--as", as, join(folder, as)]));
    }
    yield smallAndLarge(`\`read --as ${as}\`, ${sizes.map(whole).join(" → ")}`, seconds, "s");
  }
  const generate = (count: number): Promise<number> =>
    run(["generate", "sudoku", "--count", String(count)]);
  yield smallAndLarge(
    "`generate sudoku`, 1 → 1,000",
    [await generate(1), await generate(1000)],
    "s",
  );
}

async function* onDatabase(
  { sql, postgres }: Rig,
  server: Server,
  folder: string,
): AsyncIterable<Line> {
  const slug = await server.publish({
    players: "token",
    rounds: [{ id: "r1", game: prizeQuiz(5) }],
  });
  await msEach(server, 10, async (send) => answer(send, await takeSeat(send, slug), 5));
  const seconds = new Map<string, number[]>();
  for (const attempts of [1000, 100_000]) {
    await copyAttempts(sql, slug, attempts);
    await sql.unsafe(`create database restored_${attempts}`);
    const empty = {
      ...server.env,
      DATABASE_URL: postgres.url.replace(/postgres$/, `restored_${attempts}`),
    };
    const taken = {
      start: await server.kill("SIGTERM").then(() => timed(() => server.boot())),
      audit: await run(["audit"], server.env),
      "reset-password": await run(["reset-password", OWNER.email], server.env),
      backup: await run(["backup", join(folder, "backup")], server.env),
      restore: await run(["restore", join(folder, "backup")], empty),
    };
    for (const [name, time] of Object.entries(taken))
      seconds.set(name, [...(seconds.get(name) ?? []), time]);
  }
  for (const [name, times] of seconds)
    yield smallAndLarge(`\`${name}\`, 1,000 → 100,000 attempts`, times, "s");
}

export async function* commands(rig: Rig): AsyncIterable<Line> {
  const folder = scratchFolder();
  yield* offline(folder);
  yield* withServer(rig, (server) => onDatabase(rig, server, folder));
  rmSync(folder, { recursive: true });
}
