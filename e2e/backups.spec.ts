import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import connect from "postgres";
import { Crowd } from "@/lib/testing/crowd";
import { otherServer } from "@/lib/testing/loopback";
import { scratchFolder, startPostgres } from "@/lib/testing/postgres";
import { command, commandInBackground, OWNER, Server } from "@/lib/testing/server";
import { StaffClient } from "@/lib/testing/staff";
import { readAll, RELEASES } from "@/lib/testing/stored-release";
import { expect, test } from "./fixtures";

test.setTimeout(240_000);

const refusal = (cause) => ({
  status: 1,
  stderr: expect.stringMatching(new RegExp(`^playbooth: .*${cause}.*\n$`)),
});

test("a backup taken during play adds up in either database, and its waiting webhooks are still sent", async () => {
  const receiver = await otherServer((response) => response.writeHead(503).end());
  const postgres = await startPostgres();
  const sql = connect(postgres.url);
  const allowed = { PLAYBOOTH_ALLOW_PRIVATE_URLS: "1" };
  const servers = [await Server.start(allowed)];
  const [first, second, damaged] = ["first", "second", "damaged"].map((name) =>
    join(scratchFolder(), name),
  );

  /** Backs up while a crowd plays, and returns how many had finished before it began. */
  async function backUpDuringPlay(server, file) {
    const crowd = new Crowd(server.url);
    await crowd.setUp(server, 1000);
    let backingUp = true;
    const playing = crowd.run(4, () => backingUp);
    await expect.poll(() => crowd.codes.size, { timeout: 60_000 }).toBeGreaterThan(0);
    const { finished } = crowd;
    await commandInBackground(["backup", file], server.env).finally(() => (backingUp = false));
    await playing;
    expect(crowd.faults).toEqual([]);
    await server.kill("SIGKILL");
    return { slug: crowd.slug, finished };
  }

  try {
    await servers[0].put("/webhooks/hook", { url: receiver.url, events: ["award.created"] });
    const before = await backUpDuringPlay(servers[0], first);
    expect(statSync(first).mode & 0o077).toBe(0);

    const onPostgres = { DATABASE_URL: postgres.url, PLAYBOOTH_DATA: scratchFolder(), ...allowed };
    const bytes = readFileSync(first);
    for (const spoiled of [
      bytes.subarray(0, -9),
      bytes.with(bytes.length >> 1, ~bytes[bytes.length >> 1]),
      "text",
    ]) {
      writeFileSync(damaged, spoiled);
      expect(command(["restore", damaged], onPostgres)).toMatchObject(refusal("damaged"));
    }
    expect(
      command(["restore", first], { ...onPostgres, PLAYBOOTH_SECRET: "x".repeat(32) }),
    ).toMatchObject(refusal("another secret"));
    expect(await sql`select from pg_tables where schemaname in ('public', 'pgboss')`).toHaveLength(
      0,
    );
    expect(existsSync(join(onPostgres.PLAYBOOTH_DATA, "secret"))).toBe(false);

    expect(command(["restore", first], onPostgres)).toMatchObject({ status: 0 });
    expect(command(["restore", first], onPostgres)).toMatchObject(refusal("not empty"));
    receiver.respond = (response) => response.end();
    servers.push(await Server.start(onPostgres));
    await expect
      .poll(
        async () => (await sql`select distinct status from deliveries`).map(({ status }) => status),
        { timeout: 90_000 },
      )
      .toEqual(["delivered"]);
    const after = await backUpDuringPlay(servers[1], second);
    const [{ gap }] = await sql`select max(id) - min(id) as gap from players`;
    expect(
      Number(gap),
      "newcomers must not get the numbers in passes from after the backup",
    ).toBeGreaterThan(1e9);

    const embedded = { PLAYBOOTH_DATA: scratchFolder() };
    expect(command(["restore", second], embedded)).toMatchObject({ status: 0 });
    servers.push(await Server.start(embedded));
    expect(command(["audit"], embedded).stdout).toContain("Everything adds up");
    for (const { slug, finished } of [before, after]) {
      const { rows } = await servers[2].get(
        `/campaigns/${slug}/activity?limit=1000&status=finished`,
      );
      expect(rows.length).toBeGreaterThanOrEqual(Math.min(finished, 1000));
    }

    const [, password] = /password is: (\S+)/.exec(
      command(["reset-password", OWNER.email], embedded).stdout,
    );
    expect(await (await StaffClient.signIn(servers[2])).post("members/readTeam")).toContain(
      "unauthenticated",
    );
    expect(
      (await (await StaffClient.signIn(servers[2], { ...OWNER, password })).act("members/readTeam"))
        .members,
    ).toHaveLength(1);
  } finally {
    await Promise.all([...servers.map((server) => server.stop()), sql.end()]);
    postgres.stop();
    receiver.close();
  }
});

const OPENERS = {
  database: (stored, folder) =>
    execFileSync("tar", ["-x", "-C", folder], {
      input: brotliDecompressSync(readFileSync(join(stored, "data.tar.br"))),
    }),
  backup: (stored, folder) =>
    expect(
      command(["restore", join(stored, "backup.gz")], { PLAYBOOTH_DATA: folder }),
    ).toMatchObject({ status: 0 }),
};

for (const release of readdirSync(RELEASES)) {
  for (const [what, open] of Object.entries(OPENERS)) {
    test(`the ${what} of release ${release} opens whole`, async () => {
      const [stored, folder] = [join(RELEASES, release), scratchFolder()];
      open(stored, folder);
      const server = await Server.start({ PLAYBOOTH_DATA: folder });
      try {
        const expected = JSON.parse(readFileSync(join(stored, "replies.json"), "utf8"));
        expect(await readAll(server, Object.keys(expected))).toMatchObject(expected);
        expect(
          (await (await StaffClient.signIn(server)).act("members/readTeam")).members,
        ).toHaveLength(1);
        expect(command(["audit"], server.env).status).toBe(0);
      } finally {
        await server.stop();
      }
    });
  }
}
