import { beforeEach, expect, test } from "vitest";
import { sqlOf } from "@/db/client";
import { barrierFor } from "@/lib/access/eligibility";
import { giveDetails } from "@/lib/attempts/give-details";
import { tablesIn } from "@/lib/backups/tables";
import { getInsights } from "@/lib/insights/read";
import { addPoints } from "@/lib/players/points";
import { putSegment } from "@/lib/players/segments";
import { audit } from "@/lib/prizes/audit";
import { database } from "@/lib/runtime/runtime";
import { prize, quiz } from "@/lib/testing/documents";
import { JWT_SECRET, tokenFor, unique } from "@/lib/testing/server";
import { codeOf, HOUR, Studio } from "@/lib/testing/studio";
import { putWebhook } from "@/lib/webhooks/endpoints";
import { createApiKey } from "@/lib/workspaces/api-keys";
import { deleteWorkspace } from "@/lib/workspaces/manage";
import { erasePerson } from "./erase";
import { exportPerson } from "./export";
import { applyRetention } from "./retention";

const DAY = 24 * HOUR;
let studio, person;

beforeEach(async () => {
  studio = await Studio.open();
  person = unique("kim");
});

/** The tables in which this text stands anywhere. */
async function tablesWith(text) {
  const sql = sqlOf(database());
  const found = [];
  for (const name of [...(await tablesIn(sql)).map(({ name }) => name), "pgboss.job"])
    if (
      (
        await sql.unsafe(`select from ${name} as row where row::text ilike $1 limit 1`, [
          `%${text}%`,
        ])
      ).length > 0
    )
      found.push(name);
  return found;
}

/** Someone who has left every kind of trace. */
async function winner(document = {}) {
  await putWebhook(studio.staff, "hook", {
    url: "http://127.0.0.1:9/never-sent",
    events: ["attempt.finished", "award.accepted"],
    enabled: true,
  });
  const codes = await studio.promotion({ type: "codes", codes: ["ONE", "TWO"] });
  const slug = await studio.publish({
    details: { email: "required" },
    rounds: [{ id: "r1", game: quiz(1) }],
    prizes: [prize("code", codes, { minCorrect: 1 })],
    ...document,
  });
  await addPoints(studio.staff, person, 5, unique("key"));
  const player = await studio.join(slug, person, {
    token: tokenFor(person, { nickname: `N ${person}`, town: person }),
  });
  await player.start();
  await player.answer("Y");
  await giveDetails(await player.visitor(), player.attempt.id, { email: `${person}@example.com` });
  await player.accept();
  return slug;
}

test("erasing leaves no trace of who someone was, keeps the totals, and does not lift their limits", async () => {
  const slug = await winner();
  await putSegment(studio.staff, "barred", { name: "Barred", members: [person] });
  const closed = await studio.publish({
    excludedSegments: ["barred"],
    rounds: [{ id: "r1", game: quiz(1) }],
  });
  expect(await (await exportPerson(studio.staff, person)).json()).toMatchObject({
    players: [
      {
        customerId: person,
        points: 5,
        segments: ["Barred"],
        campaigns: [
          {
            details: { email: `${person}@example.com` },
            attempts: [{ answers: [{ answer: "Yes" }] }],
          },
        ],
      },
    ],
  });
  expect(await tablesWith(person)).toEqual([
    "deliveries",
    "entrants",
    "players",
    "segment_members",
  ]);

  await erasePerson(studio.staff, `${person.toUpperCase()}+news@example.com`);
  expect(await tablesWith(person)).toEqual([]);
  expect(await codeOf(exportPerson(studio.staff, person))).toBe("not-found");
  expect((await getInsights(studio.staff, slug, {}, studio.now)).funnel).toMatchObject({
    started: 1,
    accepted: 1,
  });
  expect((await audit()).faults).toEqual([]);

  expect((await barrierFor(studio.staff, slug, { player: person }, studio.now)).code).toBe(
    "already-played",
  );
  expect(await codeOf(studio.playing(slug, person))).toBe("already-played");
  expect(await codeOf(studio.playing(closed, person))).toBe("not-eligible");
});

test("retention counts from the campaign's end, and keeps an ID that another campaign still needs", async () => {
  await winner({ retentionDays: 30, endsAt: studio.in(10 * DAY) });
  await studio.playing(
    await studio.publish({ retentionDays: 60, rounds: [{ id: "r1", game: quiz(1) }] }),
    person,
  );
  const after = async (days) =>
    applyRetention(studio.now + days * DAY).then(() => tablesWith(person));
  expect(await after(39)).toEqual(["deliveries", "entrants", "players"]);
  expect(await after(41)).toEqual(["deliveries", "players"]);
  expect(await after(61)).toEqual([]);
  await addPoints(studio.staff, person, 1);
  expect(await after(62)).toEqual([]);
});

test("an erased player's pass is no longer good, and someone who is only in a list is erased from it", async () => {
  const player = await studio.playing(
    await studio.publish({ rounds: [{ id: "r1", game: quiz(1) }] }),
    person,
  );
  await erasePerson(studio.staff, person);
  expect(
    await codeOf(giveDetails(await player.visitor(), player.attempt.id, { name: person })),
  ).toBe("unauthenticated");

  await putSegment(studio.staff, "mailing", {
    name: "Mailing",
    members: [`${person}@example.com`],
  });
  await erasePerson(studio.staff, `${person}@example.com`);
  expect(await tablesWith(person)).toEqual([]);
});

test("joining while being erased never makes a second player", async () => {
  const slug = await studio.publish({ rounds: [{ id: "r1", game: quiz(1) }] });
  await (await studio.playing(slug, person)).answer("Y");
  for (let race = 0; race < 20; race++)
    await Promise.all([erasePerson(studio.staff, person), studio.join(slug, person)]).then(() =>
      studio.join(slug, person),
    );
  expect(await codeOf(studio.playing(slug, person))).toBe("already-played");
});

test("nobody is forgotten while a draw is still to be paid", async () => {
  const hat = await studio.promotion({ type: "item" });
  const rounds = [{ id: "r1", game: quiz(1) }];
  await studio.playing(
    await studio.publish({ retentionDays: 1, rounds, prizes: [prize("hat", hat, { draw: 1 })] }),
    person,
  );
  await applyRetention(studio.now + 100 * DAY);
  expect(await tablesWith(person)).toEqual(["players"]);
});

test("no secret is stored as it is, and deleting a workspace leaves no row of it", async () => {
  const slug = await winner();
  await getInsights(studio.staff, slug, {}, studio.now);
  const key = await createApiKey(studio.staff, { name: "Key", role: "owner" });
  for (const secret of [key, JWT_SECRET, "whsec\\_"]) expect(await tablesWith(secret)).toEqual([]);

  const member = { ...studio.staff, workspaceName: "Test", memberships: [] };
  expect(await codeOf(deleteWorkspace({ ...member, workspaceKey: "main" }, "Test"))).toBe("in-use");
  expect(await codeOf(deleteWorkspace(member, "Another"))).toBe("invalid");
  await deleteWorkspace(member, "Test");
  expect(await tablesWith(member.workspaceId)).toEqual([]);
});
