import connect from "postgres";
import { startCluster } from "@/lib/testing/cluster";
import { Crowd } from "@/lib/testing/crowd";
import { startPostgres } from "@/lib/testing/postgres";
import { command } from "@/lib/testing/server";
import { StaffClient } from "@/lib/testing/staff";
import { expect, test } from "./fixtures";

test.setTimeout(240_000);

test("three servers behind nginx and PgBouncer start together, and restart in turn under load with nothing lost", async () => {
  const postgres = await startPostgres();
  const sql = connect(postgres.url);
  let cluster;
  try {
    cluster = await startCluster(postgres, 3);
    const { url, servers } = cluster;
    expect(await sql`select key from workspaces`).toEqual([{ key: "main" }]);
    const staff = await StaffClient.signIn(cluster);
    const crowd = new Crowd(url);
    await crowd.setUp(servers[0], 10);

    let restarting = true;
    const playing = crowd.run(8, (begun) => restarting || begun < 150);
    for (const server of servers) {
      const before = crowd.finished;
      await expect.poll(() => crowd.finished, { timeout: 60_000 }).toBeGreaterThan(before + 10);
      expect(await server.kill("SIGTERM")).toBe(0);
      expect(server.output).not.toMatch(/"level":50/);
      await server.boot();
    }
    restarting = false;
    await playing;

    const { acknowledged, stored } = await crowd.books(sql);
    expect([crowd.faults, crowd.codes.size, stored]).toEqual([[], 10, acknowledged]);
    await expect
      .poll(async () =>
        (await staff.act("dashboard/readCampaigns")).find(({ slug }) => slug === crowd.slug),
      )
      .toMatchObject({ plays: crowd.finished, winners: 10 });
    expect(command(["audit"], servers[0].env).status).toBe(0);
  } finally {
    await cluster?.stop();
    await sql.end();
    postgres.stop();
  }
});
