import { readFileSync } from "node:fs";
import connect from "postgres";
import { otherServer } from "@/lib/testing/loopback";
import { startPostgres } from "@/lib/testing/postgres";
import { Server } from "@/lib/testing/server";
import { addressOf, builtActions, builtManifest } from "@/lib/testing/staff";
import { expect, test } from "../fixtures";
import { MEMBERS, PLAYERS, PUBLIC, STAFF } from "./rules";
import { buildWorld, MARK, SECRETS } from "./world";

test.describe.configure({ mode: "serial", timeout: 240_000 });

let postgres, sql, receiver, server, world;

test.beforeAll(async () => {
  postgres = await startPostgres();
  sql = connect(postgres.url);
  receiver = await otherServer((response) => response.end());
  server = await Server.start({ DATABASE_URL: postgres.url, PLAYBOOTH_ALLOW_PRIVATE_URLS: "1" });
  world = await buildWorld(server, receiver.url);
});

test.afterAll(async () => {
  await server?.stop();
  await sql.end();
  postgres.stop();
  receiver.close();
});

const built = () => Object.keys(builtManifest("app-paths-manifest"));
const dashboardPages = () =>
  built()
    .filter((route) => route.endsWith("/page"))
    .map(addressOf)
    .filter((path) => path.startsWith("/dashboard"));

function methodsOf(route) {
  const source = readFileSync(`app${route}.ts`, "utf8");
  return source
    .match(/\b(GET|HEAD|POST|PUT|PATCH|DELETE)\b/g)
    .map((method) => `${method} ${addressOf(route)}`);
}

/** Every row of the first workspace, apart from what background work keeps changing. */
async function fingerprint() {
  const tables = await sql`
    select table_name as name from information_schema.columns
    where column_name = 'workspace_id' and table_name not in ('tallies', 'tallied_blocks', 'visits', 'deliveries', 'sessions')`;
  const parts = tables.map(
    ({ name }) =>
      `select t::text from ${name} t where workspace_id = (select id from workspaces where key = 'main')`,
  );
  const [{ md5 }] = await sql.unsafe(
    `select md5(string_agg(t, '' order by t)) from (${parts.join(" union all ")}) as everything`,
  );
  return md5;
}

/** Makes one call, and tells whether it used a name that belongs to the first workspace. */
async function call(name, given, who, bearers = world.keys) {
  let named = false;
  const own = new Proxy(
    { ...world.names, ...world.values },
    { get: (all, key) => ((named ||= key in world.names), all[key]) },
  );
  const input = typeof given === "function" ? given(own) : given;
  const [, method, pattern] = /^([A-Z]+) (.*)/.exec(name) ?? [];
  const parts = {
    "{campaign}": () => own.slug,
    "[campaign]": () => own.slug,
    "[player]": () => own.playerId,
    "{id}": () => (pattern.startsWith("/awards") ? own.award : own.attempt),
  };
  const plain = {
    "{round}": "r1",
    "{question}": "q1",
    "{key}": "ours",
    "{player}": MARK,
    "[file]": "answers.csv",
  };
  const path = `${pattern?.replace(/[[{]\w+[\]}]/g, (part) => parts[part]?.() ?? plain[part])}?player=x&as=list`;
  const init = { method, body: typeof input === "string" ? input : JSON.stringify(input) };
  const reply =
    method &&
    (await (path.startsWith("/dashboard")
      ? world.staff[who].fetch(path, init)
      : fetch(`${server.url}/api/v1${path}`, {
          ...init,
          headers: { authorization: `Bearer ${bearers[who]}` },
        })));
  const text = await (reply ? reply.text() : world.staff[who].post(name, input));
  const refusal = /(?:"refusal":\{|"status":[45]\d\d,)"code":"([\w-]+)"/.exec(text)?.[1];
  const isAnswered = reply ? reply.status < 400 : /^\w+:\{"value"/m.test(text);
  return { text, named, outcome: refusal ?? (isAnswered ? "ok" : "failed") };
}

test("every page, route and action has a rule, and every rule has its subject", async () => {
  const { paths } = await server.get("/openapi.json");
  const found = [
    ...builtActions().keys(),
    ...Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map(
        (method) => `${method.toUpperCase()} ${path.replace("/api/v1", "")}`,
      ),
    ),
    ...built().flatMap((route) =>
      !addressOf(route).startsWith("/dashboard")
        ? addressOf(route)
        : route.endsWith("/route")
          ? methodsOf(route)
          : [],
    ),
  ];
  expect(builtActions().size).toBe(
    Object.keys(builtManifest("server-reference-manifest").node).length,
  );
  expect(found.sort()).toEqual([...PUBLIC, ...Object.keys(PLAYERS), ...Object.keys(STAFF)].sort());
});

test("no dashboard page shows a stranger or another workspace anything, or an analyst a secret", async () => {
  for (const page of dashboardPages()) {
    const path = page
      .replace("[campaign]", world.names.slug)
      .replace("[player]", world.names.playerId);
    const read = async (who) => (await world.staff[who].fetch(path)).text();
    const { status, headers } = await world.staff.stranger.fetch(path);
    expect([status, headers.get("content-security-policy")], page).toEqual([
      307,
      expect.stringMatching(/script-src 'self' 'nonce-[^' ]+';.*frame-ancestors 'none'/),
    ]);
    for (const who of ["stranger", "rival"])
      expect(await read(who), `${page} as ${who}`).not.toContain(MARK);
    for (const who of ["analyst", "booth"])
      expect(await read(who), `${page} as ${who}`).not.toMatch(SECRETS);
  }
});

test("a pass opens only its own player's things", async () => {
  const before = await fingerprint();
  for (const [name, body] of Object.entries(PLAYERS)) {
    const refused = {
      stranger: "unauthenticated",
      rival: "not-found",
      ...(name.includes("{id}") && { neighbour: "not-found" }),
    };
    for (const [who, outcome] of Object.entries(refused))
      expect((await call(name, body, who, world.passes)).outcome, `${name} as ${who}`).toBe(
        outcome,
      );
  }
  expect(await fingerprint()).toBe(before);
  expect((await call("GET /attempts/{id}", undefined, "holder", world.passes)).outcome).toBe("ok");
});

test("each staff route and action serves its roles, and nobody else reads or changes anything by it", async () => {
  for (const [name, [allowed, input, expected = "ok"]] of Object.entries(STAFF)) {
    const roles = MEMBERS.filter(
      (role) => !/^[A-Z]+ (?!\/dashboard)/.test(name) || role in world.keys,
    );
    const before = await fingerprint();
    expect
      .soft((await call(name, input, "stranger")).outcome, `${name} as a stranger`)
      .toBe("unauthenticated");

    const { text, named, outcome } = await call(name, input, "rival");
    expect.soft(text, `${name} as a rival`).not.toContain(MARK);
    expect
      .soft(outcome, `${name} as a rival`)
      .toMatch(named ? /^(not-found|slug-taken)$/ : /^(?!failed|unavailable)/);

    for (const role of roles.filter((role) => !allowed.includes(role)))
      expect.soft((await call(name, input, role)).outcome, `${name} as ${role}`).toBe("forbidden");
    expect.soft(await fingerprint(), `what ${name} left`).toBe(before);

    for (const [index, role] of roles.filter((role) => allowed.includes(role)).entries()) {
      const { text, outcome } = await call(name, input, role);
      // The first may have used up what the call was about.
      expect
        .soft(outcome, `${name} as ${role}: ${text.slice(0, 300)}`)
        .toMatch(new RegExp(`^(${expected}${index > 0 ? "|not-found|stale|award-closed" : ""})$`));
      if (role === "analyst" || role === "booth")
        expect.soft(text, `${name} as ${role}`).not.toMatch(SECRETS);
    }
  }
});
