import { zipSync } from "fflate";
import connect from "postgres";
import { Pool } from "undici";
import { yesNoQuestions } from "@/lib/games/testing/questions";
import { prizeQuiz, quiz } from "@/lib/testing/documents";
import { startPostgres } from "@/lib/testing/postgres";
import { API_KEY, Server } from "@/lib/testing/server";
import { StaffClient } from "@/lib/testing/staff";
import { expect, test } from "./fixtures";

const METRICS_KEY = "a-metrics-key-that-only-tests-use";
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test.describe.configure({ mode: "serial" });

let postgres, sql, server, pool;

test.beforeAll(async () => {
  postgres = await startPostgres();
  sql = connect(postgres.url);
  server = await Server.start({
    DATABASE_URL: postgres.url,
    NODE_OPTIONS: "--max-old-space-size=512",
    PLAYBOOTH_METRICS_KEY: METRICS_KEY,
  });
  pool = new Pool(server.url, { connections: 2500 });
});

test.afterAll(async () => {
  await Promise.all([pool?.destroy(), server?.stop(), sql.end()]);
  postgres.stop();
});

async function send(method, path, body, bearer = API_KEY) {
  const bytes =
    typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body);
  const reply = await pool.request({
    method,
    path: `/api/v1${path}`,
    body: bytes,
    headers: { authorization: `Bearer ${bearer}` },
  });
  return {
    ...(await reply.body.json()),
    status: reply.statusCode,
    retryAfter: reply.headers["retry-after"],
  };
}

async function seat(game) {
  const slug = await server.publish({ rounds: [{ id: "r1", game }] });
  const { pass } = await send("POST", `/play/${slug}/join`, {});
  const { id } = await send("POST", `/play/${slug}/rounds/r1/start`, {}, pass);
  return {
    slug,
    id,
    pass,
    move: (seq, move) => send("POST", `/attempts/${id}/moves`, { seq, move }, pass),
  };
}

const refused = (status, limit) => ({ status, detail: expect.stringContaining(limit) });
const put = (rounds) => send("PUT", "/campaigns/edge", { name: "Edge", rounds });

test("with 512 MB of heap, each size is refused just past its limit, by name", async () => {
  const { id, pass } = await seat(quiz(1));
  const padded = (bytes) => "{}".padEnd(bytes);
  const picture = (width) =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="5000"/>`;
  const million = times(1_000_001, (index) => `CODE-${index}`);
  const crossword = { kind: "crossword", grid: times(51, () => times(51, () => "A")), clues: [] };

  expect(await send("POST", `/attempts/${id}/moves`, padded(64_001), pass)).toMatchObject(
    refused(413, "64 kB"),
  );
  expect(await send("PUT", "/campaigns/edge", padded(10_000_001))).toMatchObject(
    refused(413, "10 MB"),
  );
  expect(await send("POST", "/assets", new Uint8Array(20_000_001))).toMatchObject(
    refused(413, "20 MB"),
  );
  expect(await send("POST", "/assets", picture(8001))).toMatchObject(refused(413, "40 megapixels"));
  expect(await put([{ id: "r1", game: quiz(10_001) }])).toMatchObject(refused(422, "10,000"));
  expect(await put(times(1001, (index) => ({ id: `r${index}`, game: quiz(1) })))).toMatchObject(
    refused(422, "1,000"),
  );
  expect(await put([{ id: "r1", game: crossword }])).toMatchObject(refused(422, "50"));
  expect(
    await send("PUT", "/promotions/edge", { name: "Edge", type: "codes", codes: million }),
  ).toMatchObject(refused(422, "1,000,000"));
  expect(await send("PUT", "/segments/edge", { name: "Edge", members: million })).toMatchObject(
    refused(422, "1,000,000"),
  );

  const staff = await StaffClient.signIn(server);
  const read = async (body) =>
    (await staff.fetch("/dashboard/read?as=questions", { method: "POST", body })).json();
  expect(await read(new Uint8Array(20_000_001))).toMatchObject(refused(413, "20 MB"));
  expect(await read(zipSync({ sheet: new Uint8Array(100_000_001) }, { level: 1 }))).toMatchObject(
    refused(422, "100 MB"),
  );

  expect(await send("POST", "/assets", picture(8000))).toMatchObject({ status: 200 });
  expect(
    await put([{ id: "r1", game: { ...quiz(0), questions: yesNoQuestions(10_000) } }]),
  ).toMatchObject({ status: 200 });
  expect(await put(times(1000, (index) => ({ id: `r${index}`, game: quiz(1) })))).toMatchObject({
    status: 200,
  });
});

test("a body of countless tiny faults is refused without exhausting the heap", async () => {
  const list = (item, count) => `[${`${item},`.repeat(count)}${item}]`;
  for (const [path, field] of [
    ["campaigns", "rounds"],
    ["campaigns", "excludedSegments"],
    ["segments", "members"],
  ]) {
    for (const [item, count, status] of [
      ["{}", 590_000, 422],
      ['""', 1_190_000, 422],
      ["{}", 3_000_000, 413],
    ])
      expect(
        await send("PUT", `/${path}/edge`, `{"name":"Edge","${field}":${list(item, count)}}`),
      ).toMatchObject({ status });
  }
  expect((await fetch(`${server.url}/api/health`)).status).toBe(200);
});

test("moves and guests are held to their rates, and an attempt to 20,000 moves", async () => {
  const { slug, id, move } = await seat(prizeQuiz(2));
  await sql`update attempts set seq = 20000 where id = ${id}`;
  expect(await move(20_000, { type: "answer", question: 0, option: 0 })).toMatchObject(
    refused(422, "20,000"),
  );

  /** The limit may only be met once the burst is spent. */
  async function firstRefusal(burst, call) {
    const replies = [];
    while (!replies.some(({ status }) => status === 429))
      replies.push(...(await Promise.all(times(50, call))));
    expect(replies.filter(({ status }) => status !== 429).length).toBeGreaterThanOrEqual(burst - 2);
    return replies.find(({ status }) => status === 429);
  }
  expect(await firstRefusal(200, () => move(0, { type: "expire" }))).toMatchObject({
    ...refused(429, "20 moves a second"),
    retryAfter: "1",
  });
  expect(await firstRefusal(1200, () => send("POST", `/play/${slug}/join`, {}))).toMatchObject({
    ...refused(429, "1,200"),
    retryAfter: "1",
  });
});

test("when the database stalls, what does not fit is turned away at once, and the server recovers", async () => {
  await expect(async () => expect((await seat(quiz(1))).id).toBeDefined()).toPass();
  const { slug, pass } = await seat(quiz(1));
  const [calls, pages] = [[], []];
  let all;
  await sql.begin(async (tx) => {
    await tx`lock table players`;
    const page = {
      method: "GET",
      path: `/play/${slug}`,
      headers: { cookie: `playbooth-pass=${pass}` },
    };
    all = Promise.all([
      ...times(300, async () => {
        const { statusCode: status, headers, body } = await pool.request(page);
        await body.dump();
        pages.push({ status, retryAfter: headers["retry-after"] });
      }),
      ...times(2100, async () => calls.push(await send("GET", `/play/${slug}`, undefined, pass))),
    ]);
    await expect.poll(() => calls.length, { timeout: 60_000 }).toBeGreaterThan(0);
    expect(calls[0]).toMatchObject({ status: 503, retryAfter: "1" });
  });
  await all;
  expect(
    new Set(
      [...calls, ...pages].map(({ status, retryAfter }) => `${status} ${Boolean(retryAfter)}`),
    ),
  ).toEqual(new Set(["200 false", "503 true"]));
  expect((await send("GET", `/play/${slug}`, undefined, pass)).status).toBe(200);
  expect((await fetch(`${server.url}/sign-in`)).status).toBe(200);
});

test("metrics need their key, and none of this has put an error in the log", async () => {
  const scrape = (key) =>
    fetch(`${server.url}/api/metrics`, { headers: { authorization: `Bearer ${key}` } });
  expect((await scrape(API_KEY)).status).toBe(401);
  const metrics = await (await scrape(METRICS_KEY)).text();
  for (const line of [
    'playbooth_request_seconds_count{area="move",status="429"}',
    "playbooth_database_up 1",
    'playbooth_jobs_waiting{queue="regrade"} 0',
  ])
    expect(metrics).toContain(line);
  expect(await server.kill("SIGTERM")).toBe(0);
  const logged = server.output
    .split(/Demo lobby: .*/)[1]
    .trim()
    .split("\n");
  expect(logged.map((line) => JSON.parse(line).msg)).toEqual(["stopping"]);
});
