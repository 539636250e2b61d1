import { beforeEach, expect, test } from "vitest";
import { editDraft, getDraft } from "@/lib/campaigns/drafts";
import { publishDraft } from "@/lib/campaigns/publish";
import { quiz } from "@/lib/testing/documents";
import { codeOf, Studio } from "@/lib/testing/studio";
import { createApiKey } from "@/lib/workspaces/api-keys";
import { api } from "./app";

let studio, key, slug;
const document = { name: "Test", players: "token", rounds: [{ id: "r1", game: quiz(1) }] };

beforeEach(async () => {
  studio = await Studio.open();
  key = await createApiKey(studio.staff, { name: "Test", role: "owner" });
  slug = await studio.publish(document);
});

async function call(method, path, body, bearer = key) {
  const reply = await api.request(`/api/v1${path}`, {
    method,
    body: typeof body === "string" ? body : JSON.stringify(body),
    headers: { authorization: `Bearer ${bearer}` },
  });
  return {
    status: reply.status,
    type: reply.headers.get("content-type"),
    ...(await reply.json().catch(() => ({}))),
  };
}

const BODIES = {
  turns: { player: "a", count: 1 },
  invites: { invitees: [] },
  q1: { cancelled: true },
  moves: { seq: 0, move: { type: "expire" } },
};

test("every route that names a campaign or attempt refuses a stranger, and hides it from another workspace", async () => {
  const { attempt } = await studio.playing(slug);
  const other = await Studio.open();
  const outsider = {
    apiKey: await createApiKey(other.staff, { name: "Other", role: "owner" }),
    pass: (await other.join(await other.publish(document))).pass,
  };
  const { paths } = await call("GET", "/openapi.json");
  const guarded = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, { security }]) =>
      security.map((scheme) => ({
        path,
        method: method.toUpperCase(),
        scheme: Object.keys(scheme)[0],
      })),
    ),
  );
  expect(guarded.length).toBeGreaterThan(25);

  for (const { path, method, scheme } of guarded) {
    const filled = path
      .replace("/api/v1", "")
      .replace(
        /\{(\w+)\}/g,
        (_, name) => ({ campaign: slug, id: attempt.id, round: "r1", question: "q1" })[name] ?? "x",
      );
    const body =
      method === "GET"
        ? undefined
        : filled.endsWith(slug)
          ? document
          : BODIES[filled.split("/").at(-1)];
    expect((await call(method, filled, body, "nonsense")).code, `${method} ${path}`).toBe(
      "unauthenticated",
    );
    if (/\{(campaign|id)\}/.test(path))
      expect(
        (await call(method, `${filled}?player=a`, body, outsider[scheme])).code,
        `${method} ${path}`,
      ).toMatch(/^(not-found|slug-taken)$/);
  }
});

test("an analyst's key reads the activity, and never an answer key or a secret", async () => {
  const analyst = await createApiKey(studio.staff, { name: "Analyst", role: "analyst" });
  expect((await call("GET", `/campaigns/${slug}/activity`, undefined, analyst)).rows).toEqual([]);
  expect((await call("GET", `/campaigns/${slug}`, undefined, analyst)).code).toBe("forbidden");
  expect(await call("GET", "/lobbies/main", undefined, analyst)).not.toHaveProperty("jwtSecret");
});

test.each([
  [{ colour: "red" }, "colour"],
  [{ subtitle: null }, "subtitle"],
  [{ subtitle: "Cut \ud83c" }, "subtitle"],
  [{ name: "a\0b" }, "name"],
  [{ endsAt: "2027-02-30" }, "endsAt"],
  [{ rounds: [{ id: "r1", game: { kind: "chess" } }] }, "rounds.0.game.kind"],
  [
    { rounds: [{ id: "r1", game: quiz(1, { feedbackSeconds: 0.45 }) }] },
    "rounds.0.game.feedbackSeconds",
  ],
  [{ rounds: [{ id: "r1", game: quiz(0) }] }, "rounds.0.game.questions"],
])("%j is refused with its path, and changes nothing", async (change, path) => {
  expect(await call("PUT", `/campaigns/${slug}`, { ...document, ...change })).toMatchObject({
    status: 422,
    type: "application/problem+json",
    errors: [{ path }],
  });
  expect((await getDraft(studio.staff, slug)).version).toBe(1);
});

test("what cannot be read, or is too large, is refused by name", async () => {
  const { attempt, pass } = await studio.playing(slug);
  const send = (body) => call("POST", `/attempts/${attempt.id}/moves`, body, pass);
  const deep = `{"seq":0,"move":{"type":"answer","x":${"[".repeat(20_000)}${"]".repeat(20_000)}}}`;
  expect([await send("{"), await send(`"${"x".repeat(64_000)}"`), await send(deep)]).toMatchObject([
    { status: 400 },
    { status: 413, detail: expect.stringContaining("64 kB") },
    { status: 422 },
  ]);
  expect((await call("POST", "/assets", "not a picture")).detail).toMatch(/not an image/);
  expect(
    (
      await call(
        "POST",
        "/assets",
        '<svg xmlns="http://www.w3.org/2000/svg" width="7000" height="6000"/>',
      )
    ).detail,
  ).toMatch(/40 megapixels/);
});

test("a document that is read back can be put back unchanged", async () => {
  const { status, type, ...read } = await call("GET", `/campaigns/${slug}`);
  expect(await call("PUT", `/campaigns/${slug}`, read)).toEqual({ status, type, ...read });
  expect(read.rounds[0].attempts).toBe(1);
});

test("of two people who edit one version of a draft, the second is told", async () => {
  const rename = (value) =>
    codeOf(editDraft(studio.staff, slug, 1, [{ op: "replace", path: "/name", value }]));
  expect((await Promise.all([rename("One"), rename("Two")])).sort()).toEqual(["ok", "stale"]);
  expect(await codeOf(publishDraft(studio.staff, slug, 1, studio.now))).toBe("stale");
});
