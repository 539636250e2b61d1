import { afterAll, beforeEach, expect, test } from "vitest";
import { activityFilter } from "@/lib/activity/filter";
import { exportSheet } from "@/lib/exports/export";
import { giveDetails } from "@/lib/attempts/give-details";
import { liveCampaign } from "@/lib/campaigns/live";
import { runtime } from "@/lib/runtime/runtime";
import { JWT_SECRET, tokenFor } from "@/lib/testing/server";
import { quiz } from "@/lib/testing/documents";
import { mailServer } from "@/lib/testing/loopback";
import { codeOf, HOUR, Studio } from "@/lib/testing/studio";
import { lobbyInput, putLobby } from "@/lib/workspaces/lobbies";
import { sendCode } from "./email-codes";
import { exportInvites, invite } from "./invites";
import { joinInput } from "./join";
import { setDisqualified, setNameHidden } from "./moderate";
import { admit, issueHandoff, passForHandoff } from "./pass";
import { addPoints } from "./points";

const { url, mails, close } = await mailServer();
runtime().settings.smtpUrl = url;
afterAll(close);

let studio;
beforeEach(async () => void (studio = await Studio.open()));

const campaign = (extra, round) =>
  studio.publish({ rounds: [{ id: "r1", game: quiz(1), ...round }], ...extra });

async function mailedCode(slug, email) {
  await sendCode(await liveCampaign(slug), email, { address: "here" }, studio.now);
  return /Your code is (\d{6})/.exec(mails.at(-1))[1];
}

test("an address is one player whatever its case or tag, and points reach them by it", async () => {
  const slug = await campaign({ players: "email" }, { cost: 5 });
  const first = await studio.join(slug, "", {
    email: "Kim@Example.com",
    code: await mailedCode(slug, "Kim@Example.com"),
  });
  await addPoints(studio.staff, "KIM@example.com", 5);
  await first.start();
  await first.answer("Y");
  const again = await studio.join(slug, "", {
    email: "kim+two@example.com",
    code: await mailedCode(slug, "kim+two@example.com"),
  });
  expect(await codeOf(again.start())).toBe("already-played");
});

test("a code lasts ten minutes and five tries, is soon spent, and five are sent an hour", async () => {
  const slug = await campaign({ players: "email" });
  const email = "lee@example.com";
  const confirm = (code) => codeOf(studio.join(slug, "", { email, code }));
  const guessed = await mailedCode(slug, email);
  for (let guess = 0; guess < 5; guess++) await confirm("x");
  expect(await confirm(guessed)).toBe("unauthenticated");

  const old = await mailedCode(slug, email);
  studio.now += HOUR / 6;
  expect(await confirm(old)).toBe("unauthenticated");

  const used = await mailedCode(slug, email);
  expect([await confirm(used), await confirm(used)]).toEqual(["ok", "ok"]);
  studio.now += 15_000;
  expect(await confirm(used)).toBe("unauthenticated");

  for (let send = 0; send < 2; send++) await mailedCode(slug, email);
  expect(await codeOf(mailedCode(slug, email))).toBe("rate-limited");
});

test("each invitee has one link, which fits their campaign alone", async () => {
  const [slug, other] = [
    await campaign({ players: "invite" }),
    await campaign({ players: "invite" }),
  ];
  expect(await invite(studio.staff, slug, ["Kim@example.com", "kim@example.com", "guest-17"])).toBe(
    2,
  );
  const [, invitation] = /invite=(\S+)/.exec(
    await (await exportInvites(studio.staff, slug)).text(),
  );
  const tries = [
    [slug, invitation],
    [other, invitation],
    [slug, invitation.replace(/^\d+/, "1")],
    [slug, undefined],
  ];
  expect(
    await Promise.all(tries.map(([where, invite]) => codeOf(studio.join(where, "", { invite })))),
  ).toEqual(["ok", "unauthenticated", "unauthenticated", "unauthenticated"]);
});

test("the previous secret works until it is dropped, and a customer's pass lasts a day in one campaign", async () => {
  const slug = await campaign();
  const rotate = (extra) =>
    putLobby(
      studio.staff,
      "main",
      lobbyInput.parse({ name: "Games", jwtSecret: `new-${JWT_SECRET}`, ...extra }),
    );
  await rotate();
  const { pass } = await studio.join(slug);
  await rotate({ dropPreviousSecret: true });
  expect(await codeOf(studio.join(slug))).toBe("unauthenticated");
  expect([
    await codeOf(admit(pass, Date.now() + 24 * HOUR)),
    await codeOf(admit(pass, Date.now(), "another")),
  ]).toEqual(["unauthenticated", "not-found"]);
});

test("a board never shows an ID, an address or a rude name, and staff can hide a name or a player", async () => {
  const slug = await campaign();
  const players = [];
  for (const [account, nickname] of [
    ["c-1", "c-1"],
    ["c-2", "kim@example.com"],
    ["c-3", "Stargazer"],
  ]) {
    players.push(await studio.join(slug, account, { token: tokenFor(account, { nickname }) }));
    await players.at(-1).start();
    await players.at(-1).answer("Y");
  }
  expect(joinInput.safeParse({ name: "sh1thead" }).success).toBe(false);
  expect((await players[0].board()).entries.map(({ name }) => name).join()).toMatch(
    /^(\w+ \w+ \d\d,){2}Stargazer$/,
  );
  await setNameHidden(studio.staff, (await players[2].visitor()).playerId, true);
  await setDisqualified(
    studio.staff,
    slug,
    (await players[0].visitor()).playerId,
    true,
    studio.now,
  );
  expect((await players[2].board()).entries.map(({ name }) => name).join()).toMatch(
    /^\w+ \w+ \d\d,\w+ \w+ \d\d$/,
  );
});

test("details keep each consent's wording, survive being added to, and stay text in the export", async () => {
  const details = {
    when: "before",
    name: "required",
    phone: "optional",
    consents: [
      { id: "news", text: "Ωμέγα 東京" },
      { id: "calls", text: "Call me" },
    ],
  };
  const slug = await campaign({ details });
  const player = await studio.join(slug);
  await expect(player.start()).rejects.toMatchObject({
    particulars: { errors: [{ path: "name" }] },
  });
  await player.start("r1", { name: "=crème\n+1", consents: ["news"] });
  await giveDetails(await player.visitor(), player.attempt.id, { phone: "+44 7700 900123" });
  const csv = Buffer.from(
    await (
      await exportSheet(studio.staff, slug, "activity", "csv", activityFilter.parse({}))
    ).arrayBuffer(),
  ).toString();
  expect(csv[0]).toBe("\uFEFF");
  expect(csv).toContain(
    `"'=crème\n+1",,"'+44 7700 900123",${studio.in(0)},,Ωμέγα 東京 (${studio.in(0)})\r\n`,
  );
});

test("a handoff link is traded for a pass, and a pass cannot renew itself", async () => {
  const player = await studio.join(await studio.publish({ rounds: [{ id: "r1", game: quiz(1) }] }));
  const { campaign, playerId, now } = await player.visitor();
  expect(await passForHandoff(campaign, player.pass, now)).toBeUndefined();
  const pass = await passForHandoff(campaign, issueHandoff(campaign, playerId, now), now);
  expect((await admit(pass, now + 2 * HOUR)).playerId).toBe(playerId);
});

test("a new secret keeps the lobby's list of sites", async () => {
  const put = (input) =>
    putLobby(studio.staff, "main", lobbyInput.parse({ name: "Games", ...input }));
  await put({ allowedSites: ["https://example.com"] });
  expect((await put({ jwtSecret: "x".repeat(32) })).allowedSites).toEqual(["https://example.com"]);
  expect((await put({ allowedSites: [] })).allowedSites).toEqual([]);
});

test("a nickname is held to the rude words of the campaign's language", async () => {
  const joinIn = async (language) =>
    codeOf(
      studio.join(
        await studio.publish({ language, players: "guest", rounds: [{ id: "r1", game: quiz(1) }] }),
        "",
        { name: "Das Arschloch" },
      ),
    );
  expect([await joinIn("de"), await joinIn("tr")]).toEqual(["invalid", "ok"]);
});
