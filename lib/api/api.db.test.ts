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

test("a question that is put again without IDs keeps them, and so its correction", async () => {
  const question = (text) => ({ text, options: [{ text: "Yes", correct: true }, { text: "No" }] });
  const put = async (...texts) =>
    (
      await call("PUT", `/campaigns/${slug}`, {
        ...document,
        rounds: [{ id: "r1", game: { ...quiz(0), questions: texts.map(question) } }],
      })
    ).rounds[0].game.questions;
  const [{ id, options }] = await put("Kept?");
  const answer = `/campaigns/${slug}/rounds/r1/answers/${id}`;
  await call("PUT", answer, { correct: [options[1].id] });
  const [added, kept, twin] = await put("New?", "Kept?", "Kept?");
  expect([added.id === id, kept.id, twin.id === id]).toEqual([false, id, false]);
  expect((await call("GET", answer)).correct).toEqual([options[1].id]);
});
