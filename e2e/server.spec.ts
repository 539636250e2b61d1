import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { prizeQuiz } from "@/lib/testing/documents";
import { freePort, scratchFolder } from "@/lib/testing/postgres";
import { command, Server, tokenFor } from "@/lib/testing/server";
import { expect, test } from "./fixtures";

/** Adds a byte to a file for every fsync, in whichever thread makes it. */
function fsyncCounter() {
  const folder = scratchFolder();
  const [preload, tally] = [join(folder, "preload.cjs"), join(folder, "tally")];
  writeFileSync(
    preload,
    `const fs = require("fs"), { fsyncSync } = fs; fs.fsyncSync = (file) => (fs.appendFileSync(${JSON.stringify(tally)}, "."), fsyncSync(file));`,
  );
  return { NODE_OPTIONS: `--require ${preload}`, count: () => statSync(tally).size };
}

test("the embedded database syncs each move, keeps it through a kill, and belongs to one server", async () => {
  const { NODE_OPTIONS, count } = fsyncCounter();
  const server = await Server.start({ NODE_OPTIONS, PLAYBOOTH_DATA: scratchFolder() });
  try {
    const slug = await server.publish({
      players: "token",
      rounds: [{ id: "r1", game: prizeQuiz(30) }],
    });
    const { pass } = await server.call("POST", `/play/${slug}/join`, {
      token: tokenFor("customer"),
    });
    const { id } = await server.call("POST", `/play/${slug}/rounds/r1/start`, undefined, pass);
    for (let seq = 0; seq < 20; seq++) {
      const before = count();
      await server.call(
        "POST",
        `/attempts/${id}/moves`,
        { seq, move: { type: "answer", question: seq, option: 0 } },
        pass,
      );
      expect(count()).toBeGreaterThan(before);
    }
    await server.kill("SIGKILL");
    await server.boot();
    expect((await server.call("GET", `/attempts/${id}`, undefined, pass)).seq).toBe(20);

    expect(command(["start"], { ...server.env, PORT: String(await freePort()) })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^playbooth: .* in use .*\n$/),
    });
    expect(command(["audit"], server.env)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Everything adds up"),
    });
    expect((await fetch(`${server.url}/play/%ff`)).status).toBe(400);
    expect(server.output).not.toMatch(/"level":50/);
    expect(await server.kill("SIGTERM")).toBe(0);
    expect(command(["start"], { ...server.env, PLAYBOOTH_SECRET: "x".repeat(32) })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("another secret"),
    });
  } finally {
    await server.stop();
  }
});

test("a wrong setting or argument is refused in one line that names it", () => {
  expect(command(["start"], { PORT: "eighty" })).toMatchObject({
    status: 1,
    stderr: "playbooth: PORT: Use a number from 1 to 65535.\n",
  });
  expect(command(["generate", "chess"], {})).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^playbooth: "chess" cannot be generated.*\n$/),
  });
  const [first, second] = [1, 2].map(
    () => command(["generate", "sudoku", "--seed", "7", "--count", "2"], {}).stdout,
  );
  expect([
    first
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).kind),
    second,
  ]).toEqual([["sudoku", "sudoku"], first]);
});
